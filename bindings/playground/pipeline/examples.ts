export const EXAMPLES: Readonly<Record<string, string>> = {
  "Pages that turned into images": `{
  "name": "Straighten, scan and shrink",
  "pipeline": [
    {
      "operation": "/api/v1/general/split-pages",
      "parameters": { "pageNumbers": "all" }
    },
    {
      "operation": "/api/v1/general/rotate-pdf",
      "parameters": { "angle": 90 }
    },
    { "operation": "/api/v1/general/merge-pdfs" },
    {
      "operation": "/api/v1/convert/pdf/img",
      "parameters": { "imageFormat": "png" }
    },
    {
      "operation": "/api/v1/misc/compress-pdf",
      "parameters": { "optimizeLevel": 3 }
    }
  ]
}
`,
  "Slips of the keyboard": `{
  "name": "Straighten and shrink",
  "pipeline": [
    {
      "operation": "/api/v1/general/rotate-pdf",
      "parameters": { "angel": 90 }
    },
    {
      "operation": "/api/v1/misc/compres-pdf",
      "parameters": { "optimizeLevel": 3 }
    }
  ]
}
`,
  "Fan out and in, as a YAML policy": `name: Turn every page
steps:
  - operation: /api/v1/general/split-pages
  - operation: /api/v1/general/rotate-pdf
    parameters:
      angle: 90
  - operation: /api/v1/general/merge-pdfs
`,
  "An Automate file, locked too early": `{
  "name": "Lock and shrink",
  "operations": [
    { "operation": "addPassword", "parameters": { "password": "change me" } },
    { "operation": "compress", "parameters": { "compressionLevel": 5 } }
  ]
}
`,
};
