# Rotating world: the snake always heads right and the board turns instead, with shortcuts for edges and tight curls.
import sys


def solve(tokens):
    n = int(next(tokens))
    k = int(next(tokens))
    ar = [0] * k
    ac = [0] * k
    for i in range(k):
        ar[i] = int(next(tokens))
        ac[i] = int(next(tokens))
    m = int(next(tokens))
    br = [1] * (k + 1)
    bc = [1] * (k + 1)
    size = 1
    t = 0
    curl = 0
    for leg in range(m + 1):
        r = br[0]
        c = bc[0]
        run = int(next(tokens)) - t if leg < m else n
        ahead = [0] * (n + 1)
        for i in range(k):
            if ar[i] == r and ac[i] > c:
                ahead[ac[i]] = -1
        for i in range(3, size):
            if br[i] == r and bc[i] > c:
                ahead[bc[i]] = size - i
        grown = 0
        for s in range(1, run + 1):
            if c + s > n or ahead[c + s] >= s - grown:
                return t + s
            if ahead[c + s] < 0:
                grown += 1
        t += run
        size += grown
        for i in range(size - 1, run - 1, -1):
            br[i] = br[i - run]
            bc[i] = bc[i - run]
        for i in range(min(run, size)):
            br[i] = r
            bc[i] = c + run - i
        for i in range(k - 1, -1, -1):
            if ar[i] == r and ac[i] > c and ac[i] <= c + run:
                k -= 1
                ar[i] = ar[k]
                ac[i] = ac[k]
        if next(tokens) == "L":
            curl = curl - 1 if run == 1 and curl < 0 else -1
            if r == 1 or curl <= -3 and size >= 4:
                return t + 1
            for i in range(k):
                old = ar[i]
                ar[i] = ac[i]
                ac[i] = n + 1 - old
            for i in range(size):
                old = br[i]
                br[i] = bc[i]
                bc[i] = n + 1 - old
        else:
            curl = curl + 1 if run == 1 and curl > 0 else 1
            if r == n or curl >= 3 and size >= 4:
                return t + 1
            for i in range(k):
                old = ac[i]
                ac[i] = ar[i]
                ar[i] = n + 1 - old
            for i in range(size):
                old = bc[i]
                bc[i] = br[i]
                br[i] = n + 1 - old
    return t


print(solve(iter(sys.stdin.read().split())))
