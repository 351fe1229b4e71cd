// LeetCode supplies this class unasked, but a JDK does not come with it.
package javafx.util;

import java.util.AbstractMap;

public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    private static final long serialVersionUID = 1;

    public Pair(K key, V value) {
        super(key, value);
    }
}
