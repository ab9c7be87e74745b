/** Whether the browser let the field's text be copied. It is left selected, for a person to copy if not. */
export function copyFrom(field: HTMLTextAreaElement): Promise<boolean> {
  field.select();
  // A classroom's plain http site has no navigator.clipboard, and an app's browser may refuse it.
  return new Promise((resolve) => resolve(navigator.clipboard.writeText(field.value))).then(
    () => true,
    () => document.execCommand("copy"),
  );
}
