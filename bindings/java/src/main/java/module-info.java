/** Shared rules in one WebAssembly core, compiled to JVM bytecode. Start at {@link dev.samewise.Samewise}. */
module dev.samewise {
    requires com.fasterxml.jackson.core;
    requires run.endive.runtime;
    // Only SuiteTests needs it, and whoever calls that has JUnit already.
    requires static org.junit.jupiter.api;

    exports dev.samewise;
}
