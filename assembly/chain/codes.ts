// This capability's codes. None may be renamed once it is released.
export namespace ChainCode {
  /**
   * The catalog does not say what this step takes or produces, so neither it nor the next step's input is checked.
   * @severity warn
   * @reason no-declaration The catalog knows the operation, but not its formats.
   * @reason browser-only The editor runs this tool in the browser.
   * @member stepIndex The step's place in the pipeline, from 0.
   * @member operation The operation's name.
   * @member catalogAsOf The date of the built-in catalog, if the finding rests on it.
   * @wrong pipeline.json
   *   { "operations": [{ "operation": "adjustContrast" }] }
   * @right pipeline.json
   *   { "operations": [{ "operation": "flatten" }] }
   */
  export const UNDECLARED_OPERATION = "undeclared-operation";

  /**
   * The first step does not take the files that the pipeline starts with. It is a warning where the step may yet run.
   * @severity error warn
   * @reason format The operation is not declared to take this format.
   * @reason extension It does not take a file with this extension.
   * @reason locked It cannot open a file that has a password.
   * @reason content It runs or fails by what the file holds.
   * @reason declaration The observed server ran it, but a later declaration forbids it.
   * @member stepIndex The step's place in the pipeline, from 0.
   * @member operation The operation's name.
   * @member accepts The formats that the operation is declared to take.
   * @member produced The format that arrives.
   * @member extensions The extensions of the files that arrive.
   * @member fix The steps to insert before this one.
   * @params {"sourceFormat": "IMAGE"}
   * @wrong pipeline.json
   *   { "pipeline": [{ "operation": "/api/v1/misc/repair", "parameters": {} }] }
   * @right pipeline.json
   *   { "pipeline": [
   *     { "operation": "/api/v1/convert/img/pdf", "parameters": {} },
   *     { "operation": "/api/v1/misc/repair", "parameters": {} }
   *   ] }
   */
  export const SOURCE_MISMATCH = "source-mismatch";

  /**
   * A step does not take what the step before it hands over. It is a warning where the step may yet run.
   * @severity error warn
   * @reason format The operation is not declared to take this format, or no file arrives.
   * @reason extension It does not take a file with this extension.
   * @reason locked It cannot open a file that an earlier step gave a password.
   * @reason restricted It fails on a file that an earlier step gave an owner password or restrictions.
   * @reason skipped It takes some of the files, and leaves out the others in silence.
   * @reason content It runs or fails by what the file holds.
   * @reason declaration The observed server ran it, but a later declaration forbids it.
   * @reason unpacking It turns on whether zips are unpacked between steps, which is not known of this server.
   * @member stepIndex The step's place in the pipeline, from 0.
   * @member operation The operation's name.
   * @member accepts The formats that the operation is declared to take.
   * @member produced The format that arrives.
   * @member possible Every format that may arrive, if there are several.
   * @member extensions The extensions of the files that arrive.
   * @member fix The steps to insert before this one.
   * @wrong pipeline.json
   *   { "pipeline": [
   *     { "operation": "/api/v1/security/add-password", "parameters": { "password": "change me" } },
   *     { "operation": "/api/v1/misc/repair", "parameters": {} }
   *   ] }
   * @right pipeline.json
   *   { "pipeline": [
   *     { "operation": "/api/v1/misc/repair", "parameters": {} },
   *     { "operation": "/api/v1/security/add-password", "parameters": { "password": "change me" } }
   *   ] }
   */
  export const FORMAT_MISMATCH = "format-mismatch";

  /**
   * The step before lacks the parameter that selects its output, and this step takes only some of what it may produce.
   * @severity warn
   * @member stepIndex The step's place in the pipeline, from 0.
   * @member operation The operation's name.
   * @member accepts The formats that the operation is declared to take.
   * @member produced The format that is most likely to arrive.
   * @member possible Every format that may arrive.
   * @params {"catalog": {"encode": {"accepts": ["WAV"], "produces": "MP3", "arity": "SISO", "cases": [{"when": [{"param": "codec", "matches": ["wav"]}], "produces": "WAV", "arity": "SISO"}]}}}
   * @wrong pipeline.json
   *   { "steps": [{ "operation": "encode" }, { "operation": "encode" }] }
   * @right pipeline.json
   *   { "steps": [{ "operation": "encode", "parameters": { "codec": "wav" } }, { "operation": "encode" }] }
   */
  export const OUTPUT_UNCERTAIN = "output-uncertain";

  /**
   * The server unpacks this step's document, since it is a zip inside. Its parts are handed on, or returned.
   * @severity warn
   * @member stepIndex The step's place in the pipeline, from 0.
   * @member operation The operation's name.
   * @member extensions The extensions of the parts.
   * @wrong pipeline.json
   *   { "pipeline": [{ "operation": "/api/v1/convert/pdf/word", "parameters": { "outputFormat": "docx" } }] }
   * @right pipeline.json
   *   { "pipeline": [{ "operation": "/api/v1/convert/pdf/word", "parameters": { "outputFormat": "doc" } }] }
   */
  export const OUTPUT_UNPACKED = "output-unpacked";

  /**
   * The step runs once for each file of the step before it.
   * @severity info
   * @member stepIndex The step's place in the pipeline, from 0.
   * @member operation The operation's name.
   * @member accepts The formats that the operation is declared to take.
   * @member produced The format that arrives.
   * @member possible Every format that may arrive, if there are several.
   * @wrong pipeline.json
   *   { "pipeline": [
   *     { "operation": "/api/v1/general/split-pages", "parameters": { "pageNumbers": "all" } },
   *     { "operation": "/api/v1/misc/repair", "parameters": {} }
   *   ] }
   * @right pipeline.json
   *   { "pipeline": [
   *     { "operation": "/api/v1/misc/repair", "parameters": {} },
   *     { "operation": "/api/v1/general/split-pages", "parameters": { "pageNumbers": "all" } }
   *   ] }
   */
  export const FAN_OUT = "fan-out";

  /**
   * The step takes all files of the step before it together.
   * @severity info
   * @member stepIndex The step's place in the pipeline, from 0.
   * @member operation The operation's name.
   * @member accepts The formats that the operation is declared to take.
   * @member produced The format that arrives.
   * @member possible Every format that may arrive, if there are several.
   * @wrong pipeline.json
   *   { "pipeline": [
   *     { "operation": "/api/v1/general/split-pages", "parameters": { "pageNumbers": "all" } },
   *     { "operation": "/api/v1/general/merge-pdfs", "parameters": {} }
   *   ] }
   * @right pipeline.json
   *   { "pipeline": [{ "operation": "/api/v1/general/merge-pdfs", "parameters": {} }] }
   */
  export const FAN_IN = "fan-in";

  /**
   * The step names nothing that can be run.
   * @severity error warn
   * @reason not-in-catalog The catalog has no operation of this name.
   * @reason empty-catalog The catalog has no operations at all.
   * @reason not-callable The server may have this path, but lets no pipeline call it.
   * @reason path-parameter The path still holds a variable in braces.
   * @reason tool-id It is the editor's name for a tool, where the server needs a path.
   * @reason path It is a path in an Automate file, where the editor wants the name of its tool. A warning.
   * @reason browser-only The editor runs this tool in the browser, and no server has it.
   * @reason not-automatable The tool needs a person at the editor.
   * @reason no-route The editor's tool has no operation for these parameters.
   * @member stepIndex The step's place in the pipeline, from 0.
   * @member operation The name, as it is written.
   * @member parameter With `no-route`, the parameter that stands in the way.
   * @member allowed With `no-route`, the values that would do.
   * @member catalogAsOf The date of the built-in catalog, if the finding rests on it.
   * @wrong pipeline.json
   *   { "pipeline": [{ "operation": "rotate-pdf", "parameters": { "angle": 90 } }] }
   * @right pipeline.json
   *   { "pipeline": [{ "operation": "/api/v1/general/rotate-pdf", "parameters": { "angle": 90 } }] }
   */
  export const UNKNOWN_OPERATION = "unknown-operation";

  /**
   * The server would ignore this parameter.
   * @severity warn
   * @reason not-in-catalog The operation has no parameter of this name.
   * @reason editor-name The editor writes this name, and the server knows another, or none.
   * @member stepIndex The step's place in the pipeline, from 0.
   * @member operation The operation's name.
   * @member parameter The parameter's name.
   * @member allowed The operation's parameters, if none is suggested.
   * @member serverNames With `editor-name`, the server's parameters that the editor makes of this one.
   * @member catalogAsOf The date of the built-in catalog, if the finding rests on it.
   * @wrong pipeline.json
   *   { "pipeline": [{ "operation": "/api/v1/misc/compress-pdf", "parameters": { "compressionLevel": 2 } }] }
   * @right pipeline.json
   *   { "pipeline": [{ "operation": "/api/v1/misc/compress-pdf", "parameters": { "optimizeLevel": 2 } }] }
   */
  export const UNKNOWN_PARAMETER = "unknown-parameter";

  /**
   * A parameter has a value that the operation cannot use. It is an error where the server fails on it, and a warning
   * where the step runs, but hardly as meant.
   * @severity error warn
   * @reason type The value cannot be read as its type.
   * @reason choice It is not among the listed values.
   * @reason range It is too small or too large, or not a multiple of what it must be.
   * @reason empty It is empty, which is not the same as leaving it out.
   * @reason text It is text that the operation cannot make out, such as a word for a range or a colour.
   * @reason json It must be JSON written as text.
   * @reason list It is a list, of which only the first item is read.
   * @reason file It is text where an upload belongs.
   * @reason password It is not the password that an earlier step locked the file with.
   * @reason editor-value It is written as the editor holds it, not as the server reads it.
   * @member stepIndex The step's place in the pipeline, from 0.
   * @member operation The operation's name.
   * @member parameter The parameter's name.
   * @member expected The type that it must have.
   * @member allowed The listed values.
   * @member min The least value.
   * @member max The greatest value.
   * @member catalogAsOf The date of the built-in catalog, if the finding rests on it.
   * @wrong pipeline.json
   *   { "pipeline": [{ "operation": "/api/v1/general/rotate-pdf", "parameters": { "angle": 90.0 } }] }
   * @right pipeline.json
   *   { "pipeline": [{ "operation": "/api/v1/general/rotate-pdf", "parameters": { "angle": 90 } }] }
   */
  export const BAD_PARAMETER = "bad-parameter";

  /**
   * The step lacks a parameter that its operation needs. Null and `[]` count as not given, and mostly so does `""`.
   * @severity error warn
   * @reason needed The server fails without it, even if its description gives a default.
   * @reason upload It is a second file, which only a policy can send.
   * @reason password The file that arrives is locked.
   * @reason described The description requires it, and no server was observed. A warning.
   * @member stepIndex The step's place in the pipeline, from 0.
   * @member operation The operation's name.
   * @member parameter The parameter's name.
   * @member allowed Its listed values.
   * @wrong pipeline.json
   *   { "pipeline": [{ "operation": "/api/v1/convert/pdf/img", "parameters": { "imageFormat": "png" } }] }
   * @right pipeline.json
   *   { "pipeline": [{ "operation": "/api/v1/convert/pdf/img", "parameters": { "imageFormat": "png", "dpi": 300 } }] }
   */
  export const MISSING_PARAMETER = "missing-parameter";

  /**
   * Whether the step runs turns on something that the pipeline does not show.
   * @severity warn info
   * @reason content It fails on some files. A warning.
   * @reason setup It needs a program or a setting that a server may lack. A note.
   * @reason version The built-in catalog has the operation, but it was not seen on the observed server. A note.
   * @member stepIndex The step's place in the pipeline, from 0.
   * @member operation The operation's name.
   * @member parameter The parameter that would settle it.
   * @wrong pipeline.json
   *   { "pipeline": [{ "operation": "/api/v1/misc/ocr-pdf", "parameters": { "languages": ["eng"] } }] }
   * @right pipeline.json
   *   { "pipeline": [
   *     { "operation": "/api/v1/misc/ocr-pdf", "parameters": { "languages": ["eng"], "ocrType": "skip-text" } }
   *   ] }
   */
  export const MAY_FAIL = "may-fail";

  /**
   * The step runs, but with these parameters it does not do what it is there for.
   * @severity warn
   * @member stepIndex The step's place in the pipeline, from 0.
   * @member operation The operation's name.
   * @member parameter The parameter that it lacks, if one would settle it.
   * @wrong pipeline.json
   *   { "pipeline": [{ "operation": "/api/v1/security/add-password", "parameters": {} }] }
   * @right pipeline.json
   *   { "pipeline": [{ "operation": "/api/v1/security/add-password", "parameters": { "password": "change me" } }] }
   */
  export const NO_EFFECT = "no-effect";

  /**
   * The first step would drop one of the `inputs`, or fail on it.
   * @severity error warn
   * @reason extension It does not take a file with this extension.
   * @reason content It runs or fails by what the file holds. A warning.
   * @member stepIndex The step's place in the pipeline: 0.
   * @member operation The operation's name.
   * @member input The file's name.
   * @member extensions The extensions that the operation takes.
   * @params {"inputs": ["scan.png"]}
   * @wrong pipeline.json
   *   { "pipeline": [{ "operation": "/api/v1/convert/svg/pdf", "parameters": {} }] }
   * @right pipeline.json
   *   { "pipeline": [{ "operation": "/api/v1/convert/img/pdf", "parameters": {} }] }
   */
  export const INPUT_REJECTED = "input-rejected";

  /**
   * The file is meant for a watched folder, where it would not work. A file counts as such if it has `outputDir` or
   * `outputFileName`, or is named `*.folder-scan.json`.
   * @severity error warn
   * @reason missing It lacks a field without which nothing is written.
   * @reason first-step The scanner cannot tell which files the first operation takes, so it picks up none.
   * @reason overwrites Every output gets the same name. A warning.
   * @member field The field's name.
   * @member stepIndex With `first-step`: 0.
   * @member operation With `first-step`, the operation's name.
   * @wrong pipeline.json
   *   { "name": "Repair", "outputDir": "{outputFolder}",
   *     "pipeline": [{ "operation": "/api/v1/misc/repair", "parameters": {} }] }
   * @right pipeline.json
   *   { "name": "Repair", "outputDir": "{outputFolder}", "outputFileName": "{filename}",
   *     "pipeline": [{ "operation": "/api/v1/misc/repair", "parameters": {} }] }
   */
  export const FOLDER_SCANNING = "folder-scanning";

  /**
   * @extends missing-field
   * @member stepIndex In a pipeline, the step's place, from 0.
   * @member operation In a pipeline, the step's operation.
   */

  /**
   * @extends unknown-field
   * @member stepIndex In a pipeline, the step's place, from 0.
   * @member operation In a pipeline, the step's operation.
   */

  /**
   * @extends wrong-type
   * @member stepIndex In a pipeline, the step's place, from 0.
   * @member operation In a pipeline, the step's operation.
   */

  /**
   * @extends bad-value
   * @reason other-file A path of an OpenAPI description is defined in another file.
   * @reason no-operations An OpenAPI description has no path that takes a POST.
   * @member stepIndex In a pipeline, the step's place, from 0.
   */

  /**
   * @extends unknown-reference
   * @member format In a catalog, the format that its `formats` lacks.
   */
}
