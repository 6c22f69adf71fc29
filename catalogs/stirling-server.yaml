# What Stirling PDF 2.14.2 does with a pipeline, where that is not what its API description says. The build lays these
# facts over stirling.json; docs/catalogs.md defines the words. They were seen on a running server, except those marked
# "read", which come from its source. An operation that is listed here was observed; the others are newer.
server:
  version: Stirling PDF 2.14.2
  callable: [/api/v1/general/, /api/v1/misc/, /api/v1/security/, /api/v1/convert/, /api/v1/filter/,
    /api/v1/integration/, /api/v1/ai/tools/, /api/v1/docparse/]
  exactNames: true
  needsParameters: true
  binding:
    trueWords: ["true", "on", "yes", "1"]
    falseWords: ["false", "off", "no", "0"]
    integerBits: 32
    firstOfList: true
    sendsText: true
  archive: ZIP
  unpacks: always
  parts:
    docx: [xml, rels, png?]
    pptx: [xml, rels, png?]
    xlsx: [xml, rels]
    odt: [xml, rdf, "", png?]
    odp: [xml, "", png?]
    xps: [xml, rels, fdoc, fdseq, fpage, icc?, tif?]
    epub: [xml, opf, "", html?, png?] # read
  folderScanning:
    suffix: .folder-scan.json
    signs: [outputDir, outputFileName]
    needs: { name: Pipeline, outputDir: "{outputFolder}", outputFileName: "{filename}" }
    distinctBy: { outputFileName: "{filename}" }
  idleParameters: [fileId, clientFileIds]

# Rules that several operations share (read). The build takes them in through their anchors.
rules:
  # A piece with an n is a formula, which fails on other letters. Other pieces that are not numbers are skipped.
  pages: &pages
    - &formula { holding: n, characters: &pageCharacters "0123456789,- n+*/()alAL", means: &pageWords "all, or pages such as 1,3-5 or 2n" }
    - &ranges { characters: *pageCharacters, means: *pageWords, ignored: true }
  colour: &colour { characters: "#0123456789abcdefABCDEF", means: &colourWords "a colour such as #ff0000", ignored: true }
  size: &size { type: number, units: [KB, MB, GB, TB, B] }

operations:
  /api/v1/convert/cbr/pdf: # read
    scanned: false
    refusesEmpty: [boolean]
  /api/v1/convert/cbz/pdf:
    scanned: false
    refusesEmpty: [boolean]
  /api/v1/convert/ebook/pdf: # read
    caveats: [{ setup: needs Calibre on the server }]
  /api/v1/convert/eml/pdf: # read
    scanned: false
    refusesEmpty: [number, boolean]
    givesIf: [{ if: { downloadHtml: [true] }, gives: [html] }]
  /api/v1/convert/file/pdf:
    scanned: false
    takes: [doc, docx, odt, rtf, txt, text, md, markdown, ppt, pptx, odp, xls, xlsx, ods, csv, html, htm, xml, json, js,
      png, jpg, jpeg, gif, bmp, tif, tiff, webp, svg, ps, eps, "*?"]
    refuses: [pdf, ""]
  /api/v1/convert/html/pdf:
    takes: [html]
    refusesEmpty: [number]
  /api/v1/convert/img/pdf:
    takes: [png, jpg, jpeg, gif, webp, bmp, tif, tiff, svg, psd]
    refuses: [eps, ai]
  /api/v1/convert/markdown/pdf:
    scanned: false
    takes: [md, zip?]
  /api/v1/convert/pdf/cbr: # read
    refusesEmpty: [number]
    caveats: [{ setup: needs the rar program on the server }]
  /api/v1/convert/pdf/cbz:
    refusesEmpty: [number]
  /api/v1/convert/pdf/csv:
    partial: true
    parameters:
      pageNumbers: { enforced: *pages }
  /api/v1/convert/pdf/epub: # read
    gives: ["{outputFormat}"]
    caveats: [{ setup: needs Calibre on the server }]
    parameters:
      outputFormat: { enforced: trimmed, assumed: EPUB }
      targetDevice: { enforced: trimmed }
  /api/v1/convert/pdf/html:
    gives: [html, png?]
    refusesRestricted: { by: { preventExtractContent: [true] } }
  /api/v1/convert/pdf/img:
    gives: ["{imageFormat}"]
    parameters:
      imageFormat: { needed: true, enforced: { values: [png, jpeg, jpg, gif, webp, tiff, tif, bmp] } }
      dpi: { needed: true, enforced: { max: 500 } }
      pageNumbers: { enforced: *pages }
  /api/v1/convert/pdf/markdown:
    gives: [md]
  /api/v1/convert/pdf/pdfa:
    refusesRestricted: true
  /api/v1/convert/pdf/presentation:
    gives: ["{outputFormat}"]
    parameters:
      outputFormat: { needed: true, enforced: exact, offer: ppt }
  /api/v1/convert/pdf/text:
    gives: ["{outputFormat}"]
    parameters:
      outputFormat: { needed: true, enforced: exact, offer: txt }
  /api/v1/convert/pdf/text-editor:
    takes: [pdf]
    gives: [json]
  /api/v1/convert/pdf/text-editor/metadata:
    takes: [pdf]
    gives: [ext]
  /api/v1/convert/pdf/vector:
    gives: ["{outputFormat}"]
    caveats: [{ if: { outputFormat: [eps] }, content: fails to make eps of a PDF that has several pages }]
    parameters:
      outputFormat: { enforced: any-case, assumed: eps }
  /api/v1/convert/pdf/word:
    gives: ["{outputFormat}"]
    parameters:
      outputFormat: { needed: true, enforced: exact, offer: doc }
  /api/v1/convert/pdf/xlsx:
    gives: [xlsx]
    partial: true
    parameters:
      pageNumbers: { enforced: *pages }
  /api/v1/convert/pdf/xml:
    gives: [xml]
  /api/v1/convert/svg/pdf:
    scanned: false
  /api/v1/convert/text-editor/pdf:
    takes: [json]
    gives: [pdf]
    caveats: [{ after: /api/v1/security/get-info-on-pdf, content: makes a PDF without pages of a report }]
  /api/v1/convert/url/pdf: # read
    scanned: false
    takes: ["*"]
    takesLocked: true
    caveats: [{ setup: works only on a server that allows it }]
    parameters:
      urlInput: { needed: true }
  /api/v1/convert/vector/pdf:
    scanned: false
    takes: [ps, eps, pdf]
    takesLocked: true
    keepsLock: true
    parameters:
      outputFormat: { enforced: any-case }

  /api/v1/filter/filter-contains-image:
    keepsLock: true
    parameters:
      pageNumbers: { needed: true, mayBeEmpty: true, enforced: *pages }
  /api/v1/filter/filter-contains-text:
    keepsLock: true
    parameters:
      pageNumbers: { needed: true, mayBeEmpty: true, enforced: *pages }
      text: { needed: true, mayBeEmpty: true, offer: false }
  /api/v1/filter/filter-file-size:
    takesLocked: true
    keepsLock: true
    refusesEmpty: [number]
    parameters:
      comparator: { needed: true, enforced: exact }
      fileSize: { integerBits: 64 } # read
  /api/v1/filter/filter-page-count:
    keepsLock: true
    refusesEmpty: [number]
    parameters:
      comparator: { needed: true, enforced: exact }
  /api/v1/filter/filter-page-rotation:
    keepsLock: true
    refusesEmpty: [number]
    parameters:
      comparator: { needed: true, enforced: exact }
  /api/v1/filter/filter-page-size:
    keepsLock: true
    parameters:
      comparator: { needed: true, enforced: exact }
      standardPageSize: { needed: true, enforced: any-case }

  /api/v1/general/booklet-imposition:
    refusesEmpty: [number]
    parameters:
      pagesPerSheet: { readAs: integer, enforced: exact }
      duplexPass: { enforced: exact }
  /api/v1/general/crop:
    refusesEmpty: [boolean]
    parameters:
      x: { needed: { unless: { autoCrop: [true] } } }
      y: { needed: { unless: { autoCrop: [true] } } }
      width: { needed: { unless: { autoCrop: [true] } } }
      height: { needed: { unless: { autoCrop: [true] } } }
  /api/v1/general/edit-table-of-contents:
    scanned: false
    parameters:
      bookmarkData: { needed: true, enforced: { json: [list] } }
  /api/v1/general/edit-text:
    parameters:
      edits: { needed: true, enforced: { json: [list, object] } }
      pageNumbers: { enforced: *pages }
  /api/v1/general/extract-bookmarks:
    parameters:
      file: { needed: true }
  /api/v1/general/merge-pdfs:
    takes: [pdf]
    refusesEmpty: [generateToc]
  /api/v1/general/multi-page-layout:
    refusesEmpty: [number]
    parameters:
      mode: { enforced: exact, mayBeEmpty: true }
      arrangement: { enforced: exact, mayBeEmpty: true }
      readingDirection: { enforced: exact, mayBeEmpty: true }
      orientation: { enforced: exact, mayBeEmpty: true }
      pagesPerSheet:
        enforced:
          unless: { mode: [CUSTOM] }
          values: [1, 2, 4, 9, 16, 25, 36, 49, 64, 81, 100, 121, 144, 169, 196, 225, 256, 289, 324, 361, 400]
      rows: { readAs: integer, needed: { if: { mode: [CUSTOM] } }, enforced: { if: { mode: [CUSTOM] } } }
      cols: { readAs: integer, needed: { if: { mode: [CUSTOM] } }, enforced: { if: { mode: [CUSTOM] } } }
      innerMargin: { readAs: integer, enforced: exact }
      topMargin: { readAs: integer, enforced: exact }
      bottomMargin: { readAs: integer, enforced: exact }
      leftMargin: { readAs: integer, enforced: exact }
      rightMargin: { readAs: integer, enforced: exact }
      borderWidth: { readAs: integer, enforced: { if: { addBorder: [true] } } }
  /api/v1/general/overlay-pdfs:
    refusesEmpty: [number]
    parameters:
      overlayFiles: { needed: true }
      overlayPosition: { readAs: integer }
  /api/v1/general/pdf-to-single-page: {}
  /api/v1/general/rearrange-pages:
    parameters:
      pageNumbers:
        needed: &byNumbers { if: { customMode: ["", CUSTOM] } }
        offer: false
        enforced: [{ <<: [*byNumbers, *formula] }, { <<: [*byNumbers, *ranges] }]
      customMode: { enforced: any-case, mayBeEmpty: true }
  /api/v1/general/remove-image-pdf: {}
  /api/v1/general/remove-pages:
    caveats: [{ if: { pageNumbers: [all] }, content: leaves a PDF without pages }] # read
    parameters:
      pageNumbers: { needed: true, mayBeEmpty: true, offer: false, enforced: *pages }
  /api/v1/general/rotate-pdf:
    parameters:
      angle: { enforced: { multipleOf: 90 } }
  /api/v1/general/scale-pages:
    refusesEmpty: [number]
    parameters:
      pageSize: { needed: true, enforced: exact }
  /api/v1/general/split-by-size-or-count:
    refusesEmpty: [number]
    parameters:
      splitType: { enforced: { values: [0, 1, 2] } }
      splitValue:
        needed: true
        offer: false
        enforced:
          - { if: { splitType: [1, 2] }, type: integer }
          - { unless: { splitType: [1, 2] }, <<: *size }
  /api/v1/general/split-for-poster-print:
    refusesEmpty: [number, boolean]
    parameters:
      pageSize: { enforced: exact }
      xFactor: { enforced: { min: 1 } }
      yFactor: { enforced: { min: 1 } }
  /api/v1/general/split-pages:
    caveats: [{ without: pageNumbers, content: "cuts after page 2, and fails on a single page" }]
    parameters:
      pageNumbers: { enforced: *pages }
  /api/v1/general/split-pdf-by-chapters:
    parameters:
      bookmarkLevel: { needed: true, enforced: exact }
  /api/v1/general/split-pdf-by-sections:
    refusesEmpty: [number]
    parameters:
      pageNumbers: { needed: { if: { splitMode: [CUSTOM] } }, offer: false }
      splitMode: { enforced: exact }
      horizontalDivisions: { enforced: exact }
      verticalDivisions: { enforced: exact }

  /api/v1/misc/add-attachments:
    gathers: true # read
    refusesEmpty: [boolean]
    parameters:
      attachments: { needed: true }
  /api/v1/misc/add-comments:
    parameters:
      comments: { needed: true, enforced: { json: [list] } }
  /api/v1/misc/add-image:
    refusesEmpty: [number]
    parameters:
      imageFile: { needed: true }
  /api/v1/misc/add-page-numbers:
    refusesEmpty: [number]
    parameters:
      pagesToNumber: { enforced: *pages }
      fontColor: { enforced: *colour }
  /api/v1/misc/add-stamp:
    refusesEmpty: [number]
    caveats: # read
      - { without: stampType, idle: adds no stamp }
      - { without: opacity, unless: { stampType: [""] }, idle: adds a stamp that cannot be seen }
    parameters:
      stampType: { offer: text }
      customMargin: { needed: true, mayBeEmpty: true }
      customColor: { needed: { if: { stampType: [text] } }, mayBeEmpty: true, enforced: *colour }
      opacity: { editorWrites: percent, offer: 0.5 }
      stampImage: { needed: { if: { stampType: [image] } }, ignoresText: true }
      pageNumbers: { enforced: *pages }
  /api/v1/misc/auto-rename: {}
  /api/v1/misc/auto-split-pdf: {}
  /api/v1/misc/compress-pdf:
    caveats: [{ if: { lineArt: [true] }, setup: needs ImageMagick and the full edition for lineArt }] # read
    parameters:
      optimizeLevel: { enforced: { if: { expectedOutputSize: [""] }, type: integer } } # read
      expectedOutputSize: { enforced: *size, mayBeEmpty: true } # read
  /api/v1/misc/decompress-pdf:
    scanned: false
  /api/v1/misc/delete-attachment:
    gathers: true # read
    parameters:
      attachmentName: { needed: true }
  /api/v1/misc/extract-attachments:
    gives: ["*?"]
    partial: true
  /api/v1/misc/extract-image-scans:
    takes: [pdf]
    gives: [png]
    partial: true
    refusesEmpty: [number]
  /api/v1/misc/extract-images:
    gives: ["{format}"]
    partial: true
    parameters:
      format:
        needed: true
        enforced: { match: exact, values: [png, jpeg, jpg, gif, tiff, tif, bmp, PNG, JPEG, JPG, GIF, TIFF, TIF, BMP] }
  /api/v1/misc/flatten: {}
  /api/v1/misc/list-attachments:
    gives: [ext]
    partial: true
  /api/v1/misc/ocr-pdf:
    refusesEmpty: [boolean]
    givesIf: [{ if: { sidecar: [true] }, gives: [pdf, txt] }]
    caveats: [{ without: ocrType, content: fails on a PDF that already has text }]
    parameters:
      languages:
        needed: true
        enforced: { characters: abcdefghijklmnopqrstuvwxyz_, means: "a list of codes such as eng", ignored: true } # read
      ocrType: { offer: skip-text }
      ocrRenderType: { enforced: exact }
  /api/v1/misc/remove-blanks:
    refusesEmpty: [number]
  /api/v1/misc/rename-attachment:
    gathers: true # read
    parameters:
      attachmentName: { needed: true }
      newName: { needed: true }
  /api/v1/misc/repair: {}
  /api/v1/misc/replace-invert-pdf:
    refusesRestricted: { unless: { replaceAndInvertOption: [COLOR_SPACE_CONVERSION] } }
    parameters:
      replaceAndInvertOption: { needed: true, enforced: trimmed }
      highContrastColorCombination:
        needed: { if: { replaceAndInvertOption: [HIGH_CONTRAST_COLOR] } }
        enforced: trimmed
      textColor: &customColour
        needed: &custom { if: { replaceAndInvertOption: [CUSTOM_COLOR] } }
        enforced: { <<: *custom, type: integer, means: *colourWords } # read
      backGroundColor: *customColour
  /api/v1/misc/scanner-effect:
    refusesEmpty: [number, boolean, quality, rotation]
    parameters:
      quality: { enforced: trimmed }
      rotation: { enforced: trimmed }
      colorspace: { enforced: trimmed }
      resolution: { enforced: { if: { advancedEnabled: [true] }, max: 500 } } # read
  /api/v1/misc/show-javascript:
    gives: [js]
    partial: true
  /api/v1/misc/unlock-pdf-forms: {}
  /api/v1/misc/update-metadata:
    refusesRestricted: true
    parameters:
      trapped: { enforced: exact }
      creationDate: { editorWrites: iso-date } # read
      modificationDate: { editorWrites: iso-date } # read

  /api/v1/security/add-password:
    locks: { password: password, owner: ownerPassword }
    refusesEmpty: [number]
    caveats:
      - idle: protects nothing, since it has neither a password nor a restriction
        if: { password: [""], ownerPassword: [""], preventAssembly: &off ["", false], preventExtractContent: *off,
          preventExtractForAccessibility: *off, preventFillInForm: *off, preventModify: *off,
          preventModifyAnnotations: *off, preventPrinting: *off, preventPrintingFaithful: *off }
    parameters:
      password: { secret: true }
      ownerPassword: { secret: true }
      keyLength: { enforced: { unless: { password: [""], ownerPassword: [""] } } }
  /api/v1/security/add-watermark:
    refusesEmpty: [number]
    caveats: # read
      - { without: watermarkType, idle: adds no watermark }
      - { without: opacity, unless: { watermarkType: [""] }, idle: adds a watermark that cannot be seen }
    parameters:
      watermarkType: { offer: text }
      fontSize: { needed: true, enforced: exact }
      watermarkText: { needed: { if: { watermarkType: [text] } }, mayBeEmpty: true, offer: false }
      alphabet: { needed: { if: { watermarkType: [text] } }, mayBeEmpty: true }
      customColor: { needed: { if: { watermarkType: [text] } }, mayBeEmpty: true, enforced: *colour }
      watermarkImage: { needed: { if: { watermarkType: [image] } }, ignoresText: true }
      opacity: { editorWrites: percent, offer: 0.5 }
      widthSpacer: { enforced: exact }
      heightSpacer: { enforced: exact }
  /api/v1/security/auto-redact:
    refusesEmpty: [number]
    parameters:
      listOfText: { needed: true, offer: false }
      redactColor: { enforced: *colour }
  /api/v1/security/cert-sign:
    caveats: [{ if: { certType: [SERVER, WINDOWS_STORE, PKCS11] }, setup: needs a server that is set up to sign }] # read
    parameters:
      certType: { needed: true, enforced: exact }
      password: { secret: true }
      privateKeyFile: { needed: { if: { certType: [PEM] } }, ignoresText: true, secret: true }
      certFile: { needed: { if: { certType: [PEM] } }, ignoresText: true }
      p12File: { needed: { if: { certType: [PKCS12, PFX] } }, ignoresText: true, secret: true }
      jksFile: { needed: { if: { certType: [JKS] } }, ignoresText: true, secret: true }
  /api/v1/security/get-info-on-pdf:
    gives: [json]
    partial: true
  /api/v1/security/redact:
    parameters:
      redactions: { enforced: { json: [list, object] }, mayBeEmpty: true }
      pageNumbers: { enforced: *pages }
      pageRedactionColor: { enforced: *colour }
  /api/v1/security/redact-execute:
    needsOneOf: [textValues, regexPatterns, wipePages, ranges, imageBoxes, redactImagePages]
  /api/v1/security/remove-cert-sign: {}
  /api/v1/security/remove-password:
    unlocks: password
    parameters:
      password: { secret: true }
  /api/v1/security/sanitize-pdf:
    refusesRestricted: true
  /api/v1/security/timestamp-pdf: # read
    caveats: [{ unless: { tsaUrl: [""] }, setup: needs a server that allows this tsaUrl }]
  /api/v1/security/validate-signature:
    gives: [ext]
    partial: true
    parameters:
      certFile: { ignoresText: true }
  /api/v1/security/verify-pdf:
    gives: [ext]
    partial: true

# Newer than the server above, so not observed. These facts only keep them from the top of a list of routes.
unobserved:
  /api/v1/misc/auto-rotate-pdf: { partial: true }
  /api/v1/misc/create-portfolio: { partial: true }
  /api/v1/security/accessibility-report: { partial: true }
