I=iter(open(0).read().split())
g=lambda:int(next(I))
n=g()
A={g()+g()*1j for _ in range(g())}
T={g():next(I)for _ in range(g())}
s=[1+1j];d=1j;t=1
while 0<(h:=s[-1]+d).real<=n and 0<h.imag<=n and h not in s:
 s=s[h not in A:]+[h];A-={h}
 d*={'L':1j,'D':-1j}.get(T.get(t),1);t+=1
print(t)
