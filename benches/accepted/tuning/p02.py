n,k,*r=open(0).read().split()
n=int(n);k=int(k)*2
A={int(a)+int(b)*1j for a,b in zip(r[:k:2],r[1:k:2])}
T=dict(zip(map(int,r[k+1::2]),r[k+2::2]))
s=[1+1j];d=1j;t=1
while 0<(h:=s[-1]+d).real<=n>=h.imag>0 and h not in s:
 s+=h,
 if h in A:A-={h}
 else:del s[0]
 d*={'L':1j,'D':-1j}.get(T.get(t),1);t+=1
print(t)
