/**
 * What the scripts and tests need to know about a host. Commands run in the project's root.
 * @typedef {object} Host
 * @property {() => string | undefined} missing the toolchain that this machine lacks, by name
 * @property {() => void} prepare builds what is missing or stale, and prints nothing on stdout
 * @property {() => import("../run.js").Command} adapter
 * @property {() => import("../run.js").Command[]} [tests] the host's own tests, beside those under test/
 * @property {() => import("../run.js").Command[]} [linters]
 * @property {(...args: string[]) => import("../run.js").Command} [benchmark] prints its figures as JSON
 * @property {(folder: string) => import("../run.js").Command} [pack] builds the host's packages into a folder
 */

export const HOST_NAMES = ["node", "browser", "python", "java"];

/**
 * @param {string} name
 * @returns {Promise<Host>}
 */
export async function loadHost(name) {
  return (await import(`./${name}.js`)).host;
}
