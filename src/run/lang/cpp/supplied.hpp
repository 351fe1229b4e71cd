// What LeetCode supplies to C++ unasked.
#pragma GCC system_header

#include <bits/stdc++.h>

using namespace std;

#ifdef HOPJUDGE_NESTED_INTEGER
class NestedInteger {
    bool holds_integer = false;
    int integer = 0;
    vector<NestedInteger> list;

public:
    NestedInteger() {}
    NestedInteger(int integer) : holds_integer(true), integer(integer) {}
    bool isInteger() const { return holds_integer; }
    int getInteger() const { return integer; }
    vector<NestedInteger> &getList() { return list; }
    const vector<NestedInteger> &getList() const { return list; }
    void setInteger(int value) { *this = value; }
    void add(const NestedInteger &item) {
        holds_integer = false;
        list.push_back(item);
    }
};
#endif

// A lambda that takes itself as `this`, which GCC has only since version 14. clang had them some
// versions before it said so.
#if defined(__cpp_explicit_this_parameter) || __cplusplus < 201402L || \
    (__clang_major__ >= 18 && __cplusplus > 202002L)
#define HOPJUDGE_RECURSIVE
#define HOPJUDGE_THIS this
#define HOPJUDGE_FUNCTION(...) auto
#define HOPJUDGE_SELF(...) __VA_ARGS__
#else
#define HOPJUDGE_RECURSIVE hopjudge::Recursion() *
#define HOPJUDGE_THIS
#define HOPJUDGE_FUNCTION(...) std::function<__VA_ARGS__>
#define HOPJUDGE_SELF(...)

namespace hopjudge {
template <class Lambda> struct Recursive {
    mutable Lambda lambda;
    template <class... Arguments> decltype(auto) operator()(Arguments &&...arguments) const {
        return lambda(*this, std::forward<Arguments>(arguments)...);
    }
};

struct Recursion {
    template <class Lambda> Recursive<Lambda> operator*(Lambda lambda) const { return {lambda}; }
};
}  // namespace hopjudge
#endif
