// What LeetCode supplies to C++ unasked.
#pragma GCC system_header

#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif

using namespace std;

#ifndef HOPJUDGE_HAS_ListNode
struct ListNode {
    int val;
    ListNode *next;
    ListNode(int val = 0, ListNode *next = nullptr) : val(val), next(next) {}
};
#endif

#ifndef HOPJUDGE_HAS_TreeNode
struct TreeNode {
    int val;
    TreeNode *left, *right;
    TreeNode(int val = 0, TreeNode *left = nullptr, TreeNode *right = nullptr)
        : val(val), left(left), right(right) {}
};
#endif

// A lambda that takes itself as `this`, which GCC has only since version 14.
#if defined(__cpp_explicit_this_parameter) || __cplusplus < 201402L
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
