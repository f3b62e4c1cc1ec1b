#import<iostream>
using namespace std;int n,k,x,y,t,d,l=1,a[102][102],v[102][102],T[11000];char c;
main(){for(cin>>n>>k;k--;a[x][y]=1)cin>>x>>y;for(cin>>k;k--;T[x]=c>68?3:1)cin>>x>>c;
for(x=y=1;x*y&&max(x,y)<=n&&(!v[x][y]||t-v[x][y]>=l);d&1?x+=2-d:y+=1-d)l+=a[x][y],a[x][y]=0,d=d+T[t]&3,v[x][y]=++t;cout<<t;}
