package hopjudge;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Writes a result into a reply. */
class Writer {
    private static final int MOST_DEPTH = 100;

    private final StringBuilder reply;
    private int depth;

    Writer(StringBuilder reply) {
        this.reply = reply;
    }

    void write(Object value) throws Exception {
        if (value instanceof Double || value instanceof Float) {
            if (Double.isFinite(((Number) value).doubleValue())) reply.append(value);
            else writeUnfit(value.toString());
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            reply.append(value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            writeText(value.toString());
        } else if (value instanceof Iterable || value.getClass().isArray()) {
            writeList(value);
        } else if (value.getClass().getSimpleName().matches("ListNode|TreeNode")) {
            writeNodes(value);
        } else {
            writeUnfit("a value of the class " + value.getClass().getName());
        }
    }

    private void writeList(Object list) throws Exception {
        if (depth == MOST_DEPTH) {
            writeUnfit("a list that holds itself");
            return;
        }
        List<Object> items = new ArrayList<>();
        if (list instanceof Iterable) for (Object item : (Iterable<?>) list) items.add(item);
        else for (int at = 0; at < Array.getLength(list); at++) items.add(Array.get(list, at));

        depth++;
        reply.append('[');
        for (int at = 0; at < items.size(); at++) {
            if (at > 0) reply.append(',');
            write(items.get(at));
        }
        reply.append(']');
        depth--;
    }

    private void writeNodes(Object first) throws Exception {
        Field[] fields = Driver.fieldsOf(first.getClass());
        List<Object> found = new ArrayList<>();
        Map<Object, Integer> numbers = new IdentityHashMap<>();
        found.add(first);
        numbers.put(first, 0);
        numbers.put(null, -1);

        reply.append(fields.length == 2 ? "{\"$list\":[0" : "{\"$tree\":[0");
        for (int at = 0; at < found.size(); at++) {
            reply.append(',').append(fields[0].get(found.get(at)));
            for (int link = 1; link < fields.length; link++) {
                Object child = fields[link].get(found.get(at));
                if (numbers.putIfAbsent(child, found.size()) == null) found.add(child);
                reply.append(',').append(numbers.get(child));
            }
        }
        reply.append("]}");
    }

    private void writeUnfit(String what) {
        reply.append("{\"$unfit\":");
        writeText(what);
        reply.append('}');
    }

    private void writeText(String text) {
        reply.append('"');
        for (char next : text.toCharArray()) {
            if (next >= ' ' && next != '"' && next != '\\') reply.append(next);
            else reply.append(next < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(next));
        }
        reply.append('"');
    }
}
