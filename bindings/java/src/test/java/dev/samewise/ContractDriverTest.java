package dev.samewise;

import static dev.samewise.Fixtures.SAMEWISE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContractDriverTest {
    private static final Path PIGGY_BANK = Path.of("fixtures/examples/piggy-bank");

    private static class PiggyBank implements ContractAdapter {
        final List<String> calls = new ArrayList<>();
        final Map<Object, BigInteger> savings = new HashMap<>();

        @Override
        public void reset(Start start) {
            savings.clear();
            start.balances().forEach((owner, amount) -> savings.put(owner, new BigInteger(amount)));
        }

        @Override
        public void advance(long ledgers) {}

        @Override
        public BigInteger read(Invocation read) {
            return savings.getOrDefault(read.args().get(0).value(), BigInteger.ZERO);
        }

        @Override
        public Result call(Invocation call) {
            List<String> words = new ArrayList<>(List.of(call.name()));
            call.args().forEach(argument -> words.add((String) argument.value()));
            words.add("by");
            words.addAll(call.signers());
            calls.add(String.join(" ", words));
            if (call.name().equals("balance")) {
                return Result.success(read(call), List.of());
            }
            Object owner = call.args().get(0).value();
            BigInteger amount = call.args().get(1).integer();
            BigInteger saved = read(call).add(call.name().equals("deposit") ? amount : amount.negate());
            if (!call.signers().contains(owner) || amount.signum() < 0 || saved.signum() < 0) {
                return Result.refusal();
            }
            savings.put(owner, saved);
            return Result.success(null, List.of(new Event(List.of(call.name(), owner), amount)));
        }
    }

    @Test
    void aSeedMakesTheCallsThatItMakesOnTheOtherHosts() throws IOException {
        PiggyBank bank = new PiggyBank();
        ContractDriver.Result result =
                ContractDriver.of(PIGGY_BANK).seed(7).sequences(3).drive(bank);
        assertTrue(result.ok(), result.message());
        assertEquals(Files.readAllLines(Path.of("fixtures/contracts/piggy-bank-calls.txt")), bank.calls);
    }

    @Test
    void aCrashHasItsStoryAndCanBeKnown(@TempDir Path folder) throws IOException {
        PiggyBank bank = new PiggyBank() {
            @Override
            public void advance(long ledgers) {
                throw new IllegalStateException("No time");
            }
        };
        ContractDriver driver = ContractDriver.of(PIGGY_BANK).sequences(3).report(folder.resolve("report.json"));
        ContractDriver.Result result = driver.drive(bank);
        assertFalse(result.ok());
        assertTrue(result.message().contains("No time\n    At ledger 1000"), result.message());
        assertEquals(result.report(), Files.readString(folder.resolve("report.json")));
        Path known = Files.writeString(folder.resolve("known.txt"), "adapter/contract.advance");
        assertTrue(driver.knownFailures(known).drive(bank).ok());
    }

    @Test
    void theTokenProfileGoesByName() throws IOException {
        assertEquals(List.of(), SAMEWISE.behavior().lint("token").diagnostics());
        List<ContractAdapter.Allowance> allowances = new ArrayList<>();
        PiggyBank unwilling = new PiggyBank() {
            @Override
            public void reset(Start start) {
                allowances.addAll(start.allowances());
                throw new UnsupportedOperationException();
            }
        };
        assertFalse(ContractDriver.of("token").drive(unwilling).ok());
        assertEquals(new ContractAdapter.Allowance("alice", "carol", "600", 1050), allowances.get(0));
    }
}
