class Solution:
    def bestTrade(self, prices):
        cheapest = prices.index(min(prices))
        return max(prices[cheapest:]) - prices[cheapest]
