package dev.samewise;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Writes a call as the JSON envelope, with the values that the other hosts write (docs/values.md). A lone surrogate
 * goes out as an escape, which the core reads as U+FFFD.
 */
final class RequestWriter {
    // Each is past the core's own limit, so that the core judges near misses. Lists that share their items can describe
    // more text than any heap holds.
    private static final int DEPTH_MAX = 200;
    private static final int VALUES_MAX = 2_500_000;
    private static final int CHARACTERS_MAX = 64 << 20;

    private static final String TOO_DEEP = "The parameters are nested too deeply, or contain themselves";
    private static final String TOO_LARGE =
            "The parameters are too large: a request holds at most 32 MiB and 2,000,000 values";

    /** The names and indexes that lead to the value in hand, and the containers that they were taken from. */
    private final List<Object> path = new ArrayList<>();

    private final List<Object> ancestors = new ArrayList<>();

    private JsonGenerator json;
    private int values;
    private long characters;

    private RequestWriter() {}

    static byte[] write(String method, Object params) {
        try {
            return new RequestWriter().bytesOf(Params.of("method", method, "params", params));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private byte[] bytesOf(Object value) throws IOException {
        JsonGenerator outer = json;
        ByteArrayBuilder bytes = new ByteArrayBuilder();
        json = Json.FACTORY.createGenerator(bytes);
        value(value);
        json.close();
        json = outer;
        return bytes.toByteArray();
    }

    private void value(Object given) throws IOException {
        if (++values > VALUES_MAX) {
            throw tooLarge();
        }
        if (given instanceof Step step && step.parameters().isEmpty()) {
            bareStep(step);
            return;
        }
        Object value = given instanceof Step step
                ? Params.of("operation", step.operation(), "parameters", step.parameters())
                : Values.simplify(given);
        if (value == null) {
            json.writeNull();
        } else if (value instanceof String text) {
            json.writeString(counted(text));
        } else if (value instanceof Boolean truth) {
            json.writeBoolean(truth);
        } else if (value instanceof Number number) {
            number(number);
        } else if (value instanceof byte[] binary) {
            count(binary.length);
            json.writeBinary(binary);
        } else if (value instanceof Values.Unfit unfit) {
            throw refusal("value", unfit.type());
        } else {
            container(given, value);
        }
    }

    /** By hand, since chains are checked on hot paths, where a map for each step would cost as much as the check. */
    private void bareStep(Step step) throws IOException {
        json.writeStartObject();
        json.writeStringField("operation", step.operation() == null ? null : counted(step.operation()));
        json.writeEndObject();
    }

    private void container(Object given, Object value) throws IOException {
        if (ancestors.size() >= DEPTH_MAX) {
            throw SamewiseException.limitExceeded(TOO_DEEP);
        }
        ancestors.add(given);
        if (value instanceof Map<?, ?> members) {
            object(members);
        } else if (Values.lacksOrder((Collection<?>) value)) {
            set((Collection<?>) value);
        } else {
            list((Collection<?>) value);
        }
        ancestors.remove(ancestors.size() - 1);
    }

    private void list(Collection<?> items) throws IOException {
        json.writeStartArray();
        int index = 0;
        for (Object item : items) {
            child(index++, item);
        }
        json.writeEndArray();
    }

    private void set(Collection<?> items) throws IOException {
        List<SetItem> written = new ArrayList<>();
        for (Object item : items) {
            path.add(written.size());
            written.add(SetItem.of(item, new String(bytesOf(item), StandardCharsets.UTF_8)));
            path.remove(path.size() - 1);
        }
        written.sort(SetItem.ORDER);
        json.writeStartArray();
        for (SetItem item : written) {
            json.writeRawValue(item.json());
        }
        json.writeEndArray();
    }

    private void object(Map<?, ?> members) throws IOException {
        boolean needsSorting = members.size() > 1 && Values.lacksOrder(members.keySet());
        json.writeStartObject();
        for (Map.Entry<?, ?> member : needsSorting ? sortedByName(members) : members.entrySet()) {
            String name = counted(name(member.getKey()));
            json.writeFieldName(name);
            child(name, member.getValue());
        }
        json.writeEndObject();
    }

    private List<Map.Entry<?, ?>> sortedByName(Map<?, ?> members) {
        Map.Entry<?, ?>[] entries = members.entrySet().toArray(new Map.Entry<?, ?>[0]);
        Arrays.sort(entries, Comparator.comparing(member -> name(member.getKey())));
        return Arrays.asList(entries);
    }

    private void child(Object step, Object value) throws IOException {
        path.add(step);
        value(value);
        path.remove(path.size() - 1);
    }

    private String name(Object key) {
        String name = key instanceof String text ? text : Values.nameOf(key);
        if (name == null) {
            throw refusal("key", key.getClass().getName());
        }
        return name;
    }

    private void number(Number number) throws IOException {
        if (number instanceof Integer || number instanceof Long) {
            json.writeNumber(number.longValue());
            return;
        }
        String digits = Numbers.spell(number);
        if (digits == null) {
            throw refusal("value", number.getClass().getName());
        }
        json.writeNumber(counted(digits));
    }

    private String counted(String text) {
        count(text.length());
        return text;
    }

    private void count(int length) {
        characters += length;
        if (characters > CHARACTERS_MAX) {
            throw tooLarge();
        }
    }

    /** A large value that contains itself is too large before it is too deep. */
    private SamewiseException tooLarge() {
        Set<Object> distinct = Collections.newSetFromMap(new IdentityHashMap<>());
        distinct.addAll(ancestors);
        return SamewiseException.limitExceeded(distinct.size() < ancestors.size() ? TOO_DEEP : TOO_LARGE);
    }

    private SamewiseException refusal(String role, String type) {
        StringBuilder pointer = new StringBuilder();
        for (Object step : path) {
            pointer.append('/').append(step.toString().replace("~", "~0").replace("/", "~1"));
        }
        return SamewiseException.badRequest(
                "JSON cannot hold the " + role + " of type " + type + " at \"" + pointer + "\". Convert it first");
    }

    /** Numbers by size, then strings, then the rest by their JSON. */
    private record SetItem(String json, int rank, double size, String text) {
        static final Comparator<SetItem> ORDER = Comparator.comparingInt(SetItem::rank)
                .thenComparingDouble(SetItem::size)
                .thenComparing(SetItem::text);

        static SetItem of(Object item, String json) {
            char first = json.charAt(0);
            if (first == '-' || Character.isDigit(first)) {
                return new SetItem(json, 0, Double.parseDouble(json), json);
            }
            if (first == '"') {
                return new SetItem(json, 1, 0, Values.simplify(item) instanceof String text ? text : json.substring(1));
            }
            return new SetItem(json, 2, 0, json);
        }
    }
}
