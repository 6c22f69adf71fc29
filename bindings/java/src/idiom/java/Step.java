// `npm run generate` copies these members into the generated Step.
record Step() {
    /** Null parameters or needs count as none. */
    public Step {
        parameters = parameters == null ? Map.of() : parameters;
        needs = needs == null ? List.of() : needs;
    }

    /** A step without parameters. */
    public static Step of(String operation) {
        return new Step(operation, null, null);
    }

    /** A step with parameters, which are plain values. */
    public static Step of(String operation, Map<String, ?> parameters) {
        return new Step(operation, parameters, null);
    }

    /** A step whose parameters are those of a bean, a record or a Jackson tree. */
    public static Step of(String operation, Object parameters) {
        return new Step(operation, Samewise.asMap(parameters), null);
    }
}
