// `npm run generate` copies these members into the generated Intent.
class Intent {
    class LintResult {
        /**
         * The intent with the types that the schema promises.
         *
         * @throws IllegalStateException unless {@link #ok}
         */
        public Spec spec() {
            if (!ok) {
                throw new IllegalStateException("The intent has errors, so it has no typed form. Test ok() first.");
            }
            return RecordType.read(intent, Spec.class);
        }
    }
}
