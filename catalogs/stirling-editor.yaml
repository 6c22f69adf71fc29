# The tools of Stirling PDF's editor: the operation that each runs, and how the editor's parameters become that
# operation's. Read from the editor's source; docs/catalogs.md defines the words. Where two tools run one operation, a
# repair writes the first.
tools:
  addAttachments: /api/v1/misc/add-attachments
  addPageNumbers: /api/v1/misc/add-page-numbers
  addPassword:
    - operation: /api/v1/security/add-password
      copies:
        preventAssembly: permissions.preventAssembly
        preventExtractContent: permissions.preventExtractContent
        preventExtractForAccessibility: permissions.preventExtractForAccessibility
        preventFillInForm: permissions.preventFillInForm
        preventModify: permissions.preventModify
        preventModifyAnnotations: permissions.preventModifyAnnotations
        preventPrinting: permissions.preventPrinting
        preventPrintingFaithful: permissions.preventPrintingFaithful
  addStamp: /api/v1/misc/add-stamp
  autoRename: /api/v1/misc/auto-rename
  autoRotate: /api/v1/misc/auto-rotate-pdf
  bookletImposition: /api/v1/general/booklet-imposition
  certSign:
    - { when: [{ param: signMode, matches: [AUTO] }], operation: /api/v1/security/cert-sign, sets: { certType: SERVER } }
    - operation: /api/v1/security/cert-sign
  changeMetadata:
    - operation: /api/v1/misc/update-metadata
      copies:
        allRequestParams[customKey#]: { from: customMetadata, each: key }
        allRequestParams[customValue#]: { from: customMetadata, each: value }
  changePermissions: [{ operation: /api/v1/security/add-password, sets: { password: "", ownerPassword: "" } }]
  classify: /api/v1/ai/tools/classify-and-label
  compress:
    - when: [{ param: compressionMethod, matches: [filesize] }]
      operation: /api/v1/misc/compress-pdf
      copies: { optimizeLevel: compressionLevel, expectedOutputSize: { from: fileSizeValue, append: fileSizeUnit } }
    - operation: /api/v1/misc/compress-pdf
      copies: { optimizeLevel: compressionLevel }
  convert:
    - when: [&fromPdf { param: fromExtension, matches: [pdf] }, { param: toExtension, matches: [png, jpg, gif, tiff, bmp, webp] }]
      operation: /api/v1/convert/pdf/img
      copies:
        imageFormat: toExtension
        colorType: imageOptions.colorType
        dpi: imageOptions.dpi
        singleOrMultiple: imageOptions.singleOrMultiple
    - when: [*fromPdf, { param: toExtension, matches: [docx, odt] }]
      operation: /api/v1/convert/pdf/word
      copies: { outputFormat: toExtension }
    - when: [*fromPdf, { param: toExtension, matches: [pptx, odp] }]
      operation: /api/v1/convert/pdf/presentation
      copies: { outputFormat: toExtension }
    - when: [*fromPdf, { param: toExtension, matches: [csv] }]
      operation: /api/v1/convert/pdf/csv
      sets: { pageNumbers: all }
    - when: [*fromPdf, { param: toExtension, matches: [xlsx] }]
      operation: /api/v1/convert/pdf/xlsx
      sets: { pageNumbers: all }
    - when: [*fromPdf, { param: toExtension, matches: [txt, rtf] }]
      operation: /api/v1/convert/pdf/text
      copies: { outputFormat: toExtension }
    - when: [*fromPdf, { param: toExtension, matches: [md] }]
      operation: /api/v1/convert/pdf/markdown
    - when: [*fromPdf, { param: toExtension, matches: [html] }]
      operation: /api/v1/convert/pdf/html
    - when: [*fromPdf, { param: toExtension, matches: [xml] }]
      operation: /api/v1/convert/pdf/xml
    - when: [*fromPdf, { param: toExtension, matches: [pdfa] }]
      operation: /api/v1/convert/pdf/pdfa
      copies: { outputFormat: pdfaOptions.outputFormat, strict: pdfaOptions.strict }
    - when: [*fromPdf, { param: toExtension, matches: [pdfx] }]
      operation: /api/v1/convert/pdf/pdfa
      copies: { outputFormat: pdfxOptions.outputFormat }
    - when: [*fromPdf, { param: toExtension, matches: [pdfua] }]
      operation: /api/v1/convert/pdf/ua
    - when: [*fromPdf, { param: toExtension, matches: [cbr] }]
      operation: /api/v1/convert/pdf/cbr
      copies: { dpi: pdfToCbrOptions.dpi }
    - when: [*fromPdf, { param: toExtension, matches: [cbz] }]
      operation: /api/v1/convert/pdf/cbz
      copies: { dpi: cbzOutputOptions.dpi }
    - when: [*fromPdf, { param: toExtension, matches: [epub, azw3] }]
      operation: /api/v1/convert/pdf/epub
      copies:
        detectChapters: epubOptions.detectChapters
        targetDevice: epubOptions.targetDevice
        outputFormat: epubOptions.outputFormat
    - when:
        - { param: fromExtension, matches: [any, docx, doc, odt, xlsx, xls, ods, pptx, ppt, odp, txt, rtf] }
        - &toPdf { param: toExtension, matches: [pdf] }
      operation: /api/v1/convert/file/pdf
    - when: [{ param: fromExtension, matches: [image, jpg, jpeg, png, gif, bmp, tiff, webp] }, *toPdf]
      operation: /api/v1/convert/img/pdf
      copies: { fitOption: imageOptions.fitOption, colorType: imageOptions.colorType, autoRotate: imageOptions.autoRotate }
    - when: [{ param: fromExtension, matches: [svg] }, *toPdf]
      operation: /api/v1/convert/svg/pdf
      copies: { combineIntoSinglePdf: imageOptions.combineImages }
    - when: [{ param: fromExtension, matches: [html, zip] }, *toPdf]
      operation: /api/v1/convert/html/pdf
      copies: { zoom: htmlOptions.zoomLevel }
    - when: [{ param: fromExtension, matches: [md] }, *toPdf]
      operation: /api/v1/convert/markdown/pdf
    - when: [{ param: fromExtension, matches: [cbz] }, *toPdf]
      operation: /api/v1/convert/cbz/pdf
      copies: { optimizeForEbook: cbzOptions.optimizeForEbook }
    - when: [{ param: fromExtension, matches: [cbr] }, *toPdf]
      operation: /api/v1/convert/cbr/pdf
      copies: { optimizeForEbook: cbrOptions.optimizeForEbook }
    - when: [{ param: fromExtension, matches: [eml, msg] }, *toPdf]
      operation: /api/v1/convert/eml/pdf
      copies:
        includeAttachments: emailOptions.includeAttachments
        maxAttachmentSizeMB: emailOptions.maxAttachmentSizeMB
        downloadHtml: emailOptions.downloadHtml
        includeAllRecipients: emailOptions.includeAllRecipients
    - when: [{ param: fromExtension, matches: [epub, mobi, azw3, fb2] }, *toPdf]
      operation: /api/v1/convert/ebook/pdf
      copies:
        embedAllFonts: ebookOptions.embedAllFonts
        includeTableOfContents: ebookOptions.includeTableOfContents
        includePageNumbers: ebookOptions.includePageNumbers
        optimizeForEbook: ebookOptions.optimizeForEbook
  crop:
    - { when: [{ param: autoCrop, matches: ["true"] }], operation: /api/v1/general/crop }
    - operation: /api/v1/general/crop
      copies: { x: cropArea.x, y: cropArea.y, width: cropArea.width, height: cropArea.height }
  reorganizePages: /api/v1/general/rearrange-pages
  extractImages: /api/v1/misc/extract-images
  extractPages: /api/v1/general/rearrange-pages
  flatten: /api/v1/misc/flatten
  merge:
    - operation: /api/v1/general/merge-pdfs
      copies: { removeCertSign: removeDigitalSignature, generateToc: generateTableOfContents }
  ocr:
    - operation: /api/v1/misc/ocr-pdf
      copies:
        sidecar: { from: additionalOptions, has: sidecar }
        deskew: { from: additionalOptions, has: deskew }
        clean: { from: additionalOptions, has: clean }
        cleanFinal: { from: additionalOptions, has: cleanFinal }
        removeImagesAfter: { from: additionalOptions, has: removeImagesAfter }
  overlayPdfs: /api/v1/general/overlay-pdfs
  pageLayout: /api/v1/general/multi-page-layout
  pdfToSinglePage: /api/v1/general/pdf-to-single-page
  redact:
    - when: [{ param: mode, matches: [automatic], default: automatic }]
      operation: /api/v1/security/auto-redact
      copies: { listOfText: { from: wordsToRedact, join: "\n" } }
  removeBlanks: /api/v1/misc/remove-blanks
  removeCertSign: /api/v1/security/remove-cert-sign
  removeImage: /api/v1/general/remove-image-pdf
  removePages: /api/v1/general/remove-pages
  removePassword: /api/v1/security/remove-password
  repair: /api/v1/misc/repair
  replaceColor: /api/v1/misc/replace-invert-pdf
  rotate: /api/v1/general/rotate-pdf
  sanitize: /api/v1/security/sanitize-pdf
  scalePages: /api/v1/general/scale-pages
  scannerImageSplit:
    - operation: /api/v1/misc/extract-image-scans
      copies: { angleThreshold: angle_threshold, minArea: min_area, minContourArea: min_contour_area, borderSize: border_size }
  split:
    - when: [{ param: method, matches: [byPages], default: byPages }]
      operation: /api/v1/general/split-pages
      copies: { pageNumbers: pages }
    - when: [{ param: method, matches: [bySections] }, { param: splitMode, matches: [CUSTOM] }]
      operation: /api/v1/general/split-pdf-by-sections
      copies: { horizontalDivisions: hDiv, verticalDivisions: vDiv, pageNumbers: customPages }
    - when: [{ param: method, matches: [bySections] }]
      operation: /api/v1/general/split-pdf-by-sections
      copies: { horizontalDivisions: hDiv, verticalDivisions: vDiv }
    - when: [{ param: method, matches: [bySize] }]
      operation: /api/v1/general/split-by-size-or-count
      sets: { splitType: 0 }
    - when: [{ param: method, matches: [byPageCount] }]
      operation: /api/v1/general/split-by-size-or-count
      sets: { splitType: 1 }
    - when: [{ param: method, matches: [byDocCount] }]
      operation: /api/v1/general/split-by-size-or-count
      sets: { splitType: 2 }
    - when: [{ param: method, matches: [byChapters] }]
      operation: /api/v1/general/split-pdf-by-chapters
    - when: [{ param: method, matches: [byPageDivider] }]
      operation: /api/v1/misc/auto-split-pdf
    - when: [{ param: method, matches: [byPoster] }]
      operation: /api/v1/general/split-for-poster-print
  timestampPdf: /api/v1/security/timestamp-pdf
  unlockPDFForms: /api/v1/misc/unlock-pdf-forms
  watermark: /api/v1/security/add-watermark
  editTableOfContents:
    - operation: /api/v1/general/edit-table-of-contents
      copies: { bookmarkData: { from: bookmarks, json: true } }

# Settings that a tool saves, and that the operation at hand may not have. Those that a route reads need no mention.
ownParameters:
  addStamp: [_activePill]
  compress: [expectedSize]
  convert: [isSmartDetection, smartDetectionType]
  removeBlanks: [includeBlankPages]
  split: [merge, splitValue, bookmarkLevel, includeMetadata, allowDuplicates, duplexMode, pageSize, xFactor, yFactor,
    rightToLeft]

browserOnly: [adjustContrast, removeAnnotations]
notAutomatable: [addImage, addText, annotate, automate, compare, devAirgapped, devApi, devFolderScanning, devSsoGuide,
  editTableOfContents, formFill, getPdfInfo, multiTool, pdfTextEditor, read, scannerEffect, sharedSign, showJS, sign,
  validateSignature]
