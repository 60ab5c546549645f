export default {
  extends: "stylelint-config-recommended",
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [true, { ignorePartialSupport: true }],
    // The plugin lets these through. `gap` cannot be told from flex gap, so grids use `grid-gap`.
    "property-disallowed-list": [
      /^(row-|column-)?gap$/,
      /^inset/,
      "aspect-ratio",
      "translate",
      "rotate",
      "scale",
    ],
    "property-no-deprecated": [true, { ignoreProperties: ["grid-gap", "clip"] }],
    "declaration-property-value-keyword-no-deprecated": [true, { ignoreKeywords: ["break-word"] }],
    "function-disallowed-list": ["clamp", "min", "max", "conic-gradient", "color-mix"],
    "unit-disallowed-list": [/^[dsl]v/],
    "selector-pseudo-class-disallowed-list": ["has", "is", "where", "focus-visible"],
    "no-descending-specificity": null,
  },
};
