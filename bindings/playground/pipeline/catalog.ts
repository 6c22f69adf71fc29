// Which catalog pipelines are checked against: the built-in one, or a file of the user's.
import type { CatalogData, CatalogSource } from "samewise";
import { ask } from "../core.js";
import { byId, element, fill } from "../dom.js";
import { chooseFile } from "../files.js";
import { messageOf, notify, notifyFailure } from "../notice.js";
import { shared } from "../storage.js";

const UNSTORED = "This browser would not store it, so a reload returns to the built-in catalog.";

export class CatalogChoice {
  data: CatalogData = { operations: {} };
  /** Settles when the stored catalog, or else the built-in one, is in use. */
  readonly ready: Promise<void> = this.restore();

  constructor(private readonly onChange: () => void) {
    byId("change-catalog").addEventListener("click", () => chooseFile((file) => this.open(file)));
    byId("built-in").addEventListener("click", () => this.useBuiltIn().catch(notifyFailure));
  }

  /** Rejects, and keeps the catalog that it has, if the file cannot be used. */
  async use(name: string, bytes: Uint8Array): Promise<void> {
    await this.load(bytes, name);
    const text = JSON.stringify(this.data, (_, value) => (typeof value === "bigint" ? Number(value) : value));
    const isStored = shared.remember("catalog", text) && shared.remember("catalog-name", name);
    if (!isStored) {
      this.forget(); // Or a reload would bring back the one before.
      byId("catalog-name").append(element("span", "WARN", " (until a reload)"));
    }
    this.onChange();
    notify(`Pipelines are now checked against ${name}. ${isStored ? "" : UNSTORED}`.trim());
  }

  /** Whether a pipeline may start with this format or extension. A catalog that lists no formats takes any. */
  knows(format: string): boolean {
    const { formats } = this.data;
    return (
      !formats || Object.entries(formats).some(([name, extensions]) => name === format || extensions.includes(format))
    );
  }

  /** The formats, and then their extensions, as a list's options. `chosen` is among them even if it is unknown. */
  optionsWith(chosen: string): HTMLElement[] {
    const formats = this.data.formats ?? {};
    const [names, extensions] = [Object.keys(formats), [...new Set(Object.values(formats).flat())].sort()];
    const group = (label: string, options: HTMLOptionElement[]) =>
      options.length > 0 ? [Object.assign(element("optgroup", "", ...options), { label })] : [];
    const isListed = chosen === "" || names.includes(chosen) || extensions.includes(chosen);
    return [
      ...group("Not in this catalog", isListed ? [] : [new Option(chosen, chosen)]),
      ...group(
        "Formats",
        names.map((name) => new Option(name, name)),
      ),
      ...group(
        "File extensions",
        extensions.map((extension) => new Option(`.${extension}`, extension)),
      ),
    ];
  }

  private async open(file: File): Promise<void> {
    try {
      await this.use(file.name, new Uint8Array(await file.arrayBuffer()));
    } catch (error) {
      notify(`${file.name} was not opened. ${messageOf(error)}`);
    }
  }

  private async useBuiltIn(): Promise<void> {
    byId("change-catalog").focus();
    await this.load("stirling");
    this.forget();
    this.onChange();
  }

  private forget(): void {
    for (const key of ["catalog", "catalog-name"]) shared.forget(key);
  }

  private async load(source: CatalogSource, name?: string): Promise<void> {
    this.data = await ask("useCatalog", source);
    fill(byId("catalog-name"), `Catalog: ${name ?? "Stirling PDF"}`);
    byId("built-in").hidden = name === undefined;
  }

  private async restore(): Promise<void> {
    const [text, name = "your own"] = [shared.recall("catalog"), shared.recall("catalog-name")];
    if (text === undefined) return this.load("stirling");
    try {
      await this.load({ text }, name);
    } catch (error) {
      await this.load("stirling");
      notify(`The stored catalog, ${name}, cannot be used, so this is the built-in one. ${messageOf(error)}`);
    }
  }
}
