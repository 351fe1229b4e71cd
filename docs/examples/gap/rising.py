class Solution:
    def widestGap(self, marks):
        return max(marks[i] - marks[i - 1] for i in range(1, len(marks)))
