class Solution:
    def bestTrade(self, prices):
        return max(sell - buy for buy, sell in combinations_with_replacement(prices, 2))
