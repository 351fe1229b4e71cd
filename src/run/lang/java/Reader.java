package hopjudge;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;

/** Reads a call's arguments as the types that the function declares. */
class Reader {
    private final String call;
    private int at;
    private final List<Object> nodes = new ArrayList<>();

    Reader(String call) {
        this.call = call;
    }

    boolean skip(char mark) {
        if (peek() != mark) return false;
        at++;
        return true;
    }

    void endStep() throws Driver.Unsupported {
        if (!skip(']')) throw new Driver.Unsupported("the arguments do not fit the parameters");
        nodes.clear();
    }

    Object read(Type type) throws Exception {
        Class<?> raw = rawClass(type);
        if (skip('[')) return readList(type, raw);
        if (skip('{')) return readNodes(raw);
        if (skip('"')) return asText(readText(), raw);
        int start = at;
        while (",]".indexOf(call.charAt(at)) < 0) at++;
        String word = call.substring(start, at);
        try {
            return asScalar(word, raw);
        } catch (NumberFormatException outOfRange) {
            throw misfit(word, raw);
        }
    }

    private char peek() {
        while (call.charAt(at) == ',' || call.charAt(at) == ':') at++;
        return call.charAt(at);
    }

    private static Class<?> rawClass(Type type) {
        if (type instanceof ParameterizedType) {
            return rawClass(((ParameterizedType) type).getRawType());
        }
        if (type instanceof GenericArrayType) {
            return Array.newInstance(rawClass(itemType(type)), 0).getClass();
        }
        return type instanceof Class ? (Class<?>) type : Object.class;
    }

    private static Type itemType(Type list) {
        if (list instanceof ParameterizedType) {
            return ((ParameterizedType) list).getActualTypeArguments()[0];
        }
        if (list instanceof GenericArrayType) {
            return ((GenericArrayType) list).getGenericComponentType();
        }
        return rawClass(list).isArray() ? rawClass(list).getComponentType() : Object.class;
    }

    private Object readList(Type type, Class<?> raw) throws Exception {
        List<Object> items = raw == LinkedList.class ? new LinkedList<>() : new ArrayList<>();
        Type itemType = itemType(type);
        while (!skip(']')) items.add(read(itemType));
        if (raw.isInstance(items)) return items;
        if (!raw.isArray()) throw misfit("a list", raw);
        Object array = Array.newInstance(raw.getComponentType(), items.size());
        int index = 0;
        for (Object item : items) Array.set(array, index++, item);
        return array;
    }

    private Object readNodes(Class<?> type) throws Exception {
        read(String.class);
        int[] table = (int[]) read(int[].class);
        skip('}');

        Field[] fields = Driver.fieldsOf(type);
        Constructor<?> constructor = type.getDeclaredConstructor(int.class);
        constructor.setAccessible(true);
        int number = nodes.size();
        for (int row = 1; row < table.length; row += fields.length) {
            nodes.add(constructor.newInstance(table[row]));
        }
        for (int row = 1; row < table.length; row += fields.length, number++) {
            for (int link = 1; link < fields.length; link++) {
                fields[link].set(nodes.get(number), node(table[row + link]));
            }
        }
        return node(table[0]);
    }

    private Object node(int number) {
        return number < 0 ? null : nodes.get(number);
    }

    private String readText() {
        StringBuilder text = new StringBuilder();
        for (char next; (next = call.charAt(at++)) != '"'; text.append(next)) {
            if (next == '\\') next = (char) Integer.parseInt(call.substring(at + 1, at += 5), 16);
        }
        return text.toString();
    }

    private static Object asText(String text, Class<?> type) throws Driver.Unsupported {
        if (type.isInstance(text)) return text;
        boolean isCharacter = type == char.class || type == Character.class;
        if (isCharacter && text.length() == 1) return text.charAt(0);
        throw misfit("a string", type);
    }

    private static Object asScalar(String word, Class<?> type) throws Driver.Unsupported {
        boolean isAny = type == Object.class;
        if (word.equals("null") && !type.isPrimitive()) return null;
        if (word.equals("true") || word.equals("false")) {
            if (type == boolean.class || type == Boolean.class || isAny) return word.equals("true");
        }
        if (type == int.class || type == Integer.class || isAny) return Integer.valueOf(word);
        if (type == long.class || type == Long.class) return Long.valueOf(word);
        if (type == short.class || type == Short.class) return Short.valueOf(word);
        if (type == byte.class || type == Byte.class) return Byte.valueOf(word);
        if (type == double.class || type == Double.class) return Double.valueOf(word);
        if (type == float.class || type == Float.class) return Float.valueOf(word);
        throw misfit(word, type);
    }

    private static Driver.Unsupported misfit(String what, Class<?> type) {
        return new Driver.Unsupported(what + " does not fit the type " + type.getSimpleName());
    }
}
