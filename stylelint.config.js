// The page's styles may use only what the browsers of .browserslistrc have.
export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [
      true,
      {
        allow: {
          // These only adorn, and a browser that lacks them passes over them.
          features: [
            "accent-color",
            "resize",
            "scrollbar-width",
            "-webkit-tap-highlight-color",
          ].map((name) => `properties.${name}`),
        },
      },
    ],
    // The plugin does not know it.
    "function-disallowed-list": ["light-dark"],
  },
};
