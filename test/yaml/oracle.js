// Our reader and the `yaml` package, each reduced to documents or a refusal.
import { isAlias, isCollection, isScalar, parseAllDocuments, visit } from "yaml";

/** `{ documents }`, `{ error }`, or `{}` where the two name things differently by design. */
export function oracle(text) {
  const documents = parseAllDocuments(text, { logLevel: "silent", resolveKnownTags: false });
  const [error] = [...(documents.errors ?? []), ...documents.flatMap(({ errors }) => errors)];
  if (error) return { error: error.code };
  if (documents.some(hasUnlikeJson)) return {};
  try {
    return { documents: JSON.parse(JSON.stringify(documents.map((each) => each.toJS({ maxAliasCount: -1 })))) };
  } catch (thrown) {
    return { error: thrown.message };
  }
}

function hasUnlikeJson(document) {
  let found = false;
  visit(document, {
    Pair(_, { key }) {
      const node = isAlias(key) ? key.resolve(document) : key;
      if (isCollection(node) || (isScalar(node) && (node.source ?? "") !== String(node.value ?? ""))) found = true;
    },
    Scalar(_, { value }) {
      if (typeof value === "number" && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) found = true;
    },
  });
  return found;
}
