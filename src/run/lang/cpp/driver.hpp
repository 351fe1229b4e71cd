// Calls a solution in LeetCode form. The formats are described in run/function/mod.rs.
//
// This comes before the solution, out of reach of its macros. It uses stdio, which compiles much
// faster than streams, and knows nodes by their fields, since the solution may define them itself.
#pragma GCC system_header

namespace hopjudge {
static std::FILE *calls, *replies;
static int reported_argument;
static std::vector<void *> nodes;

struct Unsupported {
    const char *reason;
};

// Any type that no other overload takes.
struct Other {
    template <class T> Other(const T &) {}
};

template <bool condition> using If = typename std::enable_if<condition>::type;

// The links of a linked list's or a tree's node.
template <class Node> auto links(Node *node, int) -> std::array<decltype(&node->left), 2> {
    return {{&node->left, &node->right}};
}

template <class Node> auto links(Node *node, long) -> std::array<decltype(&node->next), 1> {
    return {{&node->next}};
}

// Reading

inline int peek() {
    int next;
    do next = std::getc(calls);
    while (next == ',' || next == ':');
    return std::ungetc(next, calls);
}

inline bool skip(char mark) { return peek() == mark && std::getc(calls); }

inline void require(bool fits) {
    if (!fits) throw Unsupported{"an argument does not fit its parameter's type"};
}

// The next byte of a string, or -1 at its end.
inline int string_byte() {
    int byte = std::getc(calls);
    if (byte == '"') return -1;
    if (byte == '\\') require(std::fscanf(calls, "u%4x", &byte) == 1);
    return byte;
}

inline void read(Other) { throw Unsupported{"a parameter has a type that cannot be supplied"}; }

inline void read(std::string &text) {
    require(skip('"'));
    for (int byte; (byte = string_byte()) >= 0;) text.push_back(byte);
}

inline void read(char &character) {
    require(skip('"'));
    const int byte = string_byte();
    require(byte >= 0 && string_byte() < 0);
    character = byte;
}

inline void read(bool &truth) {
    truth = skip('t');
    require(truth || skip('f'));
    while (std::isalpha(peek()) && !skip('e')) std::getc(calls);
}

template <class T> If<std::is_integral<T>::value> read(T &number) {
    long long wide;
    require(peek() != EOF && std::fscanf(calls, "%lld", &wide) == 1 && peek() != '.');
    number = wide;
    require(static_cast<long long>(number) == wide && (number < 0) == (wide < 0));
}

template <class T> If<std::is_floating_point<T>::value> read(T &number) {
    double wide;
    require(peek() != EOF && std::fscanf(calls, "%lf", &wide) == 1);
    number = wide;
}

template <class T> void read(std::vector<T> &items);

template <class Node> auto read(Node *&first) -> decltype(void(links(first, 0))) {
    require(skip('{') && skip('"'));
    while (string_byte() >= 0) {}
    std::vector<int> table;
    read(table);
    skip('}');

    const size_t width = 1 + std::tuple_size<decltype(links(first, 0))>::value;
    size_t number = nodes.size();
    for (size_t at = 1; at < table.size(); at += width) nodes.push_back(new Node(table[at]));
    auto node = [](int number) { return static_cast<Node *>(number < 0 ? 0 : nodes[number]); };
    for (size_t at = 1; at < table.size(); at++) {
        for (auto link : links(node(number++), 0)) *link = node(table[++at]);
    }
    first = node(table[0]);
}

template <class T> void read(std::vector<T> &items) {
    require(skip('['));
    while (!skip(']')) {
        T item{};
        read(item);
        items.push_back(std::move(item));
    }
    // Spare room would hide an index past the end.
    items.shrink_to_fit();
}

template <class Declared> typename std::decay<Declared>::type argument() {
    typename std::decay<Declared>::type value{};
    hopjudge::read(value);
    return value;
}

// Writing

inline void put(const char *text) { std::fputs(text, replies); }

inline void write(Other) { put("{\"$unfit\":\"a value of no LeetCode type\"}"); }

inline void write_text(const char *text, size_t length) {
    put("\"");
    for (size_t at = 0; at < length; at++) {
        const unsigned char byte = text[at];
        if (byte < ' ' || byte == '"' || byte == '\\') std::fprintf(replies, "\\u%04x", byte);
        else std::putc(byte, replies);
    }
    put("\"");
}

inline void write(const std::string &text) { write_text(text.data(), text.size()); }

inline void write(const char *text) { text ? write_text(text, std::strlen(text)) : put("null"); }

// What indexing a vector<bool> gives, and so what a function that returns `auto` may.
inline void write(const std::vector<bool>::reference &truth) { put(truth ? "true" : "false"); }

template <class T> If<std::is_integral<T>::value> write(const T &value) {
    const char character = value;
    if (std::is_same<T, bool>::value) put(value ? "true" : "false");
    else if (std::is_same<T, char>::value) write_text(&character, 1);
    else if (value < 0) std::fprintf(replies, "%lld", static_cast<long long>(value));
    else std::fprintf(replies, "%llu", static_cast<unsigned long long>(value));
}

template <class T> If<std::is_floating_point<T>::value> write(const T &value) {
    const double number = value;
    std::fprintf(replies, std::isfinite(number) ? "%.17g" : "{\"$unfit\":\"%f\"}", number);
}

template <class Node> auto write(Node *first) -> decltype(void(links(first, 0))) {
    std::vector<void *> found;
    std::map<void *, int> numbers;
    auto number = [&](Node *node) {
        if (!node) return -1;
        const auto entry = numbers.insert({node, found.size()});
        if (entry.second) found.push_back(node);
        return entry.first->second;
    };
    const bool is_tree = std::tuple_size<decltype(links(first, 0))>::value == 2;
    std::fprintf(replies, "{\"%s\":[%d", is_tree ? "$tree" : "$list", number(first));
    for (size_t at = 0; at < found.size(); at++) {
        Node *node = static_cast<Node *>(found[at]);
        put(",");
        hopjudge::write(node->val);
        for (auto link : links(node, 0)) std::fprintf(replies, ",%d", number(*link));
    }
    put("]}");
}

template <class T> void write(const std::vector<T> &items) {
    put("[");
    for (size_t at = 0; at < items.size(); at++) {
        if (at > 0) put(",");
        hopjudge::write(items[at]);
    }
    put("]");
}

// `call(), Result()` writes what the call returns. For `void`, it is the built-in comma.
struct Result {};

template <class T> Result operator,(const T &value, Result) {
    hopjudge::write(value);
    return {};
}

template <class T> void report(int index, const T &argument) {
    if (index != reported_argument) return;
    put("\t");
    hopjudge::write(argument);
}

// Serving

// Reads the arguments of the function with this name, and calls it. It follows the solution.
void perform(const char *name);

inline void answer_call() {
    read(reported_argument);
    while (skip('[')) {
        char name[256];
        require(peek() == '"' && std::fscanf(calls, "\"%255[^\"]\"", name) == 1);
        nodes.clear();
        perform(name);
        require(skip(']'));
        put("\t");
    }
    put("returned\n");
}

inline void serve(const char *calls_path, const char *replies_path) {
    calls = std::fopen(calls_path, "r");
    replies = std::fopen(replies_path, "w");
    // What was printed before a crash is what shows its cause.
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    while (skip('[')) {
        try {
            answer_call();
        } catch (Unsupported unsupported) {
            std::fprintf(replies, "\tunsupported %s\n", unsupported.reason);
        }
        std::fflush(replies);
        for (int byte = 0; byte != '\n' && byte != EOF;) byte = std::getc(calls);
    }
}
}  // namespace hopjudge
