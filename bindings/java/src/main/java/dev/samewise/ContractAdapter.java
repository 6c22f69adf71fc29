package dev.samewise;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;

/**
 * A contract as {@link ContractDriver} calls it. A method that throws {@link UnsupportedOperationException} skips. A
 * refusal is an outcome: anything else that is thrown means that the adapter broke.
 */
public interface ContractAdapter {
    /** One of the contract's methods, with the names of its types, such as {@code address} or {@code i128}. */
    record Method(String name, List<String> args, String returns) {}

    /** An allowance that is still live. */
    record Allowance(String from, String spender, String amount, long liveUntilLedger)
            implements RecordType.SnakeCase {}

    /** The state of a new contract. Amounts are text. */
    record Start(List<String> actors, long ledger, Map<String, String> balances, List<Allowance> allowances) {}

    /** An address is an actor's name, and an integer wider than 32 bits is text. */
    record Argument(String type, Object value) {
        /** The value of an argument of any integer type. */
        public BigInteger integer() {
            return new BigInteger(value.toString());
        }
    }

    /** A call, or a read, which has no {@code signers}. */
    record Invocation(String name, List<Argument> args, List<String> signers) {}

    /** The first topic is the event's name. */
    record Event(List<?> topics, Object data) {}

    /**
     * How a call ended.
     *
     * @param outcome {@code success} or {@code failure}
     * @param failure why the call was refused, as an id from the profile's failures.yaml; or null
     */
    record Result(String outcome, List<Event> events, Object returns, String failure) {
        /** A call that returned; null stands for nothing. */
        public static Result success(Object returns, List<Event> events) {
            return new Result("success", events, returns, null);
        }

        /** A call that was refused, and emitted nothing. */
        public static Result refusal() {
            return new Result("failure", List.of(), null, null);
        }
    }

    /** The contract's methods. Without them, the interface is not checked. */
    default List<Method> describe() throws Exception {
        throw new UnsupportedOperationException("It has no method describe");
    }

    /** Makes a new contract in this state. */
    void reset(Start start) throws Exception;

    /** Makes a call with the authorization of its signers, and of nobody else. */
    Result call(Invocation call) throws Exception;

    /** What a read method answers. */
    Object read(Invocation read) throws Exception;

    /** Lets this many ledgers pass. */
    default void advance(long ledgers) throws Exception {
        throw new UnsupportedOperationException("It has no method advance");
    }
}
