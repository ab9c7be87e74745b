// It is run from the top of the checkout, so that it reaches test/web too.
import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(
  js.configs.recommended,
  {
    files: ["**/*.ts"],
    extends: typescript.configs.recommendedTypeChecked,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "A user's text must stay text.",
        })),
      ],
    },
  },
  // These run partly in Node and partly in the page.
  { files: ["test/web/*.mjs"], rules: { "no-undef": "off" } },
);
