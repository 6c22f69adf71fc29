import { markdownLanguage } from "@codemirror/lang-markdown";
import { yamlFrontmatter } from "@codemirror/lang-yaml";
import type { Extension } from "@codemirror/state";
import { ask } from "../core.js";
import type { Work } from "../drafts.js";
import type { Editor } from "../editor.js";
import { rangesIn } from "../positions.js";
import type { Checked, Tab } from "../tab.js";
import { tabList } from "../tablist.js";
import { EXAMPLES, TEMPLATE } from "./examples.js";
import { showFields } from "./fields.js";
import { showGates } from "./gates.js";
import { classOfUnread, showPage } from "./preview.js";

const LANGUAGE = yamlFrontmatter({ content: markdownLanguage });

export class IntentTab implements Tab {
  readonly id = "intent";
  readonly examples = EXAMPLES;
  readonly template = TEMPLATE;
  readonly invitation = 'Paste an intent.md here, or press "New" for its outline.';

  constructor(private readonly editor: Editor) {
    tabList(["page", "fields"])("page");
  }

  languageOf(): Extension {
    return LANGUAGE;
  }

  fileNameOf(): string {
    return "intent.md";
  }

  begin(): void {
    this.editor.focus();
  }

  async summarize({ text }: Work): Promise<string> {
    const { title, id } = (await ask("normalizeIntent", text)) ?? {};
    return [title, id].find((each) => typeof each === "string") ?? "";
  }

  async check({ text }: Work): Promise<Checked> {
    const { result, milliseconds, page, readiness } = await ask("lintIntent", text);
    const rangeOf = rangesIn(text);
    const marks = (result.unread ?? []).map((span) => ({ ...rangeOf(span), className: classOfUnread(span.reason) }));
    const draw = () => {
      showGates(readiness, (span) => this.editor.reveal(span));
      showPage(page);
      showFields(result.intent);
    };
    return { verdict: result, marks, milliseconds, draw };
  }
}
