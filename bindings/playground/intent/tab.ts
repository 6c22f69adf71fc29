import { markdownLanguage } from "@codemirror/lang-markdown";
import { yamlFrontmatter } from "@codemirror/lang-yaml";
import { ask } from "../core.js";
import type { Tab } from "../tab.js";
import { EXAMPLES } from "./examples.js";
import { showObject, showPage } from "./preview.js";

const LANGUAGE = yamlFrontmatter({ content: markdownLanguage });

export const intentTab: Tab = {
  id: "intent",
  examples: EXAMPLES,
  languageOf: () => LANGUAGE,
  async check(text) {
    const { result, milliseconds, html } = await ask("lintIntent", text);
    const draw = () => {
      showPage(html);
      showObject(result.intent);
    };
    return { verdict: result, milliseconds, draw };
  },
};
