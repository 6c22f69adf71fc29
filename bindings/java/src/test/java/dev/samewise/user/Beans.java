package dev.samewise.user;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Stands for a user's code, whose classes are private and in another package. */
public final class Beans {
    private static final List<Object> ITEMS = Arrays.asList(true, null);

    private Beans() {}

    /** Each is {@code {"b":1,"a":[true,null]}}. */
    public static List<Object> objects() {
        return List.of(new Plain(), new Annotated(), new Renamed(1, ITEMS));
    }

    /** Each is {@code "png"}. */
    public static List<Object> enums() {
        return List.of(Format.PORTABLE, Named.PORTABLE);
    }

    public static List<Object> unfit() {
        return List.of(new Unwrapping(), new Object() {});
    }

    /** Its {@code outputFormat} is {@code "rtf"}, and its other property cannot be read. */
    public static Object upload() {
        return new Upload();
    }

    private static class Base {
        private final int b = 1;
        private final int secret = 2;

        public int getB() {
            return b;
        }
    }

    private static final class Plain extends Base {
        public final List<Object> a = ITEMS;

        public int size() {
            return 2;
        }
    }

    @JsonInclude(JsonInclude.Include.NON_NULL)
    @JsonIgnoreProperties("url")
    private static final class Annotated {
        @JsonProperty("b")
        private final int first = 1;

        @JsonIgnore
        private final boolean hidden = true;

        public final String absent = null;

        public boolean isHidden() {
            return hidden;
        }

        public String getURL() {
            return "ignored";
        }

        @JsonAnyGetter
        public Map<String, Object> rest() {
            return Map.of("a", ITEMS);
        }
    }

    private record Renamed(@JsonProperty("b") int first, List<Object> a) {
        public int twice() {
            return 2 * first;
        }
    }

    private enum Format {
        PORTABLE;

        @JsonValue
        String extension() {
            return "png";
        }
    }

    private enum Named {
        @JsonProperty("png")
        PORTABLE
    }

    private static final class Unwrapping {
        @JsonUnwrapped
        public final Plain inner = new Plain();
    }

    private static final class Upload {
        public final String outputFormat = "rtf";

        public byte[] getFileInput() {
            throw new IllegalStateException("closed");
        }
    }
}
