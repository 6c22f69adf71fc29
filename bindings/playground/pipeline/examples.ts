import type { Example } from "../tab.js";

export const EXAMPLES: readonly Example[] = [
  {
    title: "Pages that turned into images",
    detail: "A step is handed files that it cannot take",
    text: `{
  "name": "Straighten, scan and shrink",
  "pipeline": [
    {
      "operation": "/api/v1/general/rotate-pdf",
      "parameters": { "angle": 90 }
    },
    {
      "operation": "/api/v1/convert/pdf/img",
      "parameters": { "imageFormat": "png", "dpi": 150 }
    },
    {
      "operation": "/api/v1/misc/compress-pdf",
      "parameters": { "optimizeLevel": 3 }
    }
  ]
}
`,
  },
  {
    title: "Slips of the keyboard",
    detail: 'Misspelt names and a forgotten field, for "Fix all"',
    text: `{
  "name": "Straighten and shrink",
  "pipeline": [
    {
      "operation": "/api/v1/general/rotate-pdf",
      "parameters": { "angel": 90 }
    },
    { "operation": "/api/v1/misc/repair" },
    {
      "operation": "/api/v1/misc/compres-pdf",
      "parameters": { "optimizeLevel": 3 }
    }
  ]
}
`,
  },
  {
    title: "Fan out and in",
    detail: "A sound policy in YAML, in which one file becomes many, and one again",
    text: `name: Turn every page
steps:
  - operation: /api/v1/general/split-pages
    parameters:
      pageNumbers: all
  - operation: /api/v1/general/rotate-pdf
    parameters:
      angle: 90
  - operation: /api/v1/general/merge-pdfs
    parameters: {}
`,
  },
  {
    title: "Locked too early",
    detail: "A file from Stirling's Automate tool, whose password keeps the next step out",
    text: `{
  "name": "Lock and shrink",
  "operations": [
    { "operation": "addPassword", "parameters": { "password": "change me" } },
    { "operation": "compress", "parameters": { "compressionLevel": 5 } }
  ]
}
`,
  },
];
