// `npm run generate` copies these members into the generated Chain.
class Chain {
    class CatalogResult {
        /** The same catalog with types. What it leaves out is null. */
        public CatalogData data() {
            return RecordType.read(catalog, CatalogData.class);
        }
    }
}
