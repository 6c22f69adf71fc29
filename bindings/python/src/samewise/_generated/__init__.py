# Generated from bindings/js/src by `npm run generate`. Do not edit.
"""The typed API. The public modules export it."""
