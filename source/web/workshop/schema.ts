// What a key may hold, from the JSON schema that the game writes. Nothing here judges the text.
import { currentLanguage } from "../common/words";
import type { Pack } from "../game/bridge";
import { textOf } from "../game/pack";
import type { Level } from "./spot";

export interface Form {
  $ref?: string;
  definitions?: Record<string, Form>;
  description?: string;
  type?: string | string[];
  properties?: Record<string, Form>;
  additionalProperties?: Form | boolean;
  propertyNames?: Form;
  items?: Form;
  anyOf?: Form[];
  enum?: unknown[];
  const?: string;
  default?: unknown;
  minimum?: number;
  maximum?: number;
  /** What its text is the name of: "picture", "disk" and so on. */
  "x-names"?: string;
}

export interface Limits {
  min: number;
  max: number;
  isWhole: boolean;
}

/** Leaves out the kinds of step or rule that the map's `do` or `when` rules out. */
export function narrowed(forms: Form[], siblings: Map<string, string>): Form[] {
  return forms.filter((form) =>
    [...siblings].every(([key, value]) => [undefined, value].includes(form.properties?.[key]?.const)),
  );
}

export function limitsOf(forms: Form[]): Limits | undefined {
  const form = forms.find(({ maximum }) => maximum !== undefined);
  return form && { min: form.minimum ?? 0, max: form.maximum ?? 0, isWhole: [form.type].flat().includes("integer") };
}

export class Schema {
  private readonly roots: Partial<Record<string, Form>> = {};

  constructor(private readonly pack: Pack) {}

  /** Every form that the value at the end of the path may take. */
  formsAt(path: Level[]): Form[] {
    let found = this.formsOf(this.root);
    for (const { key, siblings } of path) {
      found = narrowed(found, siblings).flatMap((one) =>
        this.formsOf(
          key === undefined
            ? one.items
            : (one.properties?.[key.toLowerCase().replace(/\+$/, "")] ?? one.additionalProperties),
        ),
      );
    }
    return found;
  }

  nounAt(path: Level[]): string | undefined {
    const forms = this.formsAt(path);
    if (path.at(-1)?.key === "icon" && forms.some((form) => form.enum)) return "icon";
    return forms.find((form) => form["x-names"])?.["x-names"];
  }

  private get root(): Form {
    const path = currentLanguage() === "zh" ? "data/preset.schema.zh.json" : "data/preset.schema.json";
    return (this.roots[path] ??= JSON.parse(textOf(this.pack, path)) as Form);
  }

  private formsOf(form: Form | boolean | undefined): Form[] {
    if (typeof form !== "object") return [];
    const target = this.root.definitions?.[form.$ref?.split("/").at(-1) ?? ""];
    return [form, ...[target, ...(form.anyOf ?? [])].flatMap((inner) => this.formsOf(inner))];
  }
}
