package dev.samewise;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Writes a call as the JSON envelope. A lone surrogate goes out as an escape, which the core reads as U+FFFD. */
final class RequestWriter {
    /** Past the core's limit of 128, so that the core judges near misses, and far short of any thread's stack. */
    private static final int NESTING_MAX = 256;

    /** Likewise past the core's 32 MiB. Lists that share their items can describe more text than a heap holds. */
    private static final int LENGTH_MAX = 64 << 20;

    private final ByteArrayBuilder bytes = new ByteArrayBuilder();
    private final JsonGenerator json;

    private RequestWriter() throws IOException {
        json = Json.FACTORY.createGenerator(bytes);
    }

    static byte[] write(String method, Object params) {
        try {
            return new RequestWriter().envelope(method, params);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private byte[] envelope(String method, Object params) throws IOException {
        json.writeStartObject();
        json.writeStringField("method", method);
        json.writeFieldName("params");
        value(params, 0);
        json.writeEndObject();
        json.close();
        return bytes.toByteArray();
    }

    private void value(Object value, int depth) throws IOException {
        if (depth > NESTING_MAX) {
            throw SamewiseException.limitExceeded("The params are nested too deeply, or contain themselves.");
        }
        if (bytes.size() > LENGTH_MAX) {
            throw SamewiseException.limitExceeded("The request is larger than 32 MiB.");
        }
        if (value == null) {
            json.writeNull();
        } else if (value instanceof String text) {
            json.writeString(text);
        } else if (value instanceof Step step) {
            step(step, depth);
        } else if (value instanceof Boolean truth) {
            json.writeBoolean(truth);
        } else if (value instanceof Number number) {
            number(number);
        } else if (value instanceof Map<?, ?> members) {
            object(members, depth);
        } else if (value instanceof Collection<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                value(item, depth + 1);
            }
            json.writeEndArray();
        } else if (value instanceof Record record) {
            object(RecordType.of(record.getClass()).members(record), depth);
        } else {
            rareValue(value, depth);
        }
    }

    private void rareValue(Object value, int depth) throws IOException {
        if (value instanceof byte[] binary) {
            json.writeBinary(binary);
        } else if (value instanceof Params params) {
            object(params.copy(), depth);
        } else if (value instanceof Document document) {
            object(document.params(), depth);
        } else if (value.getClass().isArray()) {
            json.writeStartArray();
            for (int index = 0; index < Array.getLength(value); index++) {
                value(Array.get(value, index), depth + 1);
            }
            json.writeEndArray();
        } else if (value instanceof Optional<?> optional) {
            value(optional.orElse(null), depth + 1);
        } else if (value instanceof Enum<?> constant) {
            json.writeString(RecordType.nameOf(constant));
        } else if (value instanceof CharSequence || value instanceof Character || value instanceof Path) {
            json.writeString(value.toString());
        } else {
            throw unwritable("a " + value.getClass().getName()
                    + ", which has no JSON form. Pass maps, collections, records, strings, numbers and booleans");
        }
    }

    /** By hand, since chains are checked on hot paths, where reflection would cost as much as the check. */
    private void step(Step step, int depth) throws IOException {
        json.writeStartObject();
        json.writeStringField("operation", step.operation());
        if (!step.parameters().isEmpty()) {
            json.writeFieldName("parameters");
            object(step.parameters(), depth + 1);
        }
        json.writeEndObject();
    }

    private void object(Map<?, ?> members, int depth) throws IOException {
        json.writeStartObject();
        for (Map.Entry<?, ?> member : members.entrySet()) {
            json.writeFieldName(name(member.getKey()));
            value(member.getValue(), depth + 1);
        }
        json.writeEndObject();
    }

    private String name(Object key) {
        if (key instanceof String text) {
            return text;
        }
        if (key instanceof Enum<?> constant) {
            return RecordType.nameOf(constant);
        }
        if (key == null || key instanceof CharSequence || key instanceof Number || key instanceof Boolean) {
            return String.valueOf(key);
        }
        String place = json.getOutputContext().getParent().pathAsPointer().toString();
        throw badRequest(place, "a map with a " + key.getClass().getName() + " for a key. Use strings");
    }

    private void number(Number number) throws IOException {
        if (number instanceof Integer || number instanceof Long) {
            json.writeNumber(number.longValue());
        } else if (number instanceof Double || number instanceof Float) {
            if (!Double.isFinite(number.doubleValue())) {
                json.writeNull();
            } else if (number instanceof Float) {
                json.writeNumber(number.floatValue());
            } else {
                json.writeNumber(number.doubleValue());
            }
        } else {
            String digits = number.toString();
            if (!Grammar.NUMBER.matcher(digits).matches()) {
                throw unwritable("a " + number.getClass().getName() + " that does not print as a decimal number");
            }
            json.writeNumber(digits);
        }
    }

    private SamewiseException unwritable(String what) throws IOException {
        json.writeNull(); // Moves the generator's path on to this item of a list.
        return badRequest(json.getOutputContext().pathAsPointer().toString(), what);
    }

    private static SamewiseException badRequest(String place, String what) {
        return SamewiseException.badRequest("The value at " + place + " is " + what + ".");
    }

    /** Apart, so that only calls with unusual numbers pay for compiling it. */
    private static final class Grammar {
        static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][+-]?\\d+)?");
    }
}
