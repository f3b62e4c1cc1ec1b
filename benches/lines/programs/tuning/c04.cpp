#include <bits/stdc++.h>
using namespace std;
#define rep(i,n) for(int i=0;i<(n);i++)
int n,k,l,v[105][105],ap[105][105];
int dy[]={0,1,0,-1},dx[]={1,0,-1,0};
map<int,char> m;
int main(){
    cin.tie(0)->sync_with_stdio(0);
    cin>>n>>k;
    rep(i,k){int a,b;cin>>a>>b;ap[a-1][b-1]=1;}
    cin>>l;
    rep(i,l){int a;char c;cin>>a>>c;m[a]=c;}
    rep(i,n)rep(j,n)v[i][j]=-1e9;
    // v: 머리가 마지막으로 지나간 시각
    v[0][0]=0;
    int y=0,x=0,d=0,len=1;
    for(int t=1;;t++){
        y+=dy[d],x+=dx[d];
        if(min(y,x)<0||max(y,x)>=n)return cout<<t,0;
        if(t-v[y][x]<len)return cout<<t,0;
        v[y][x]=t;
        len+=ap[y][x];
        ap[y][x]=0;
        if(m.count(t))d=(d+(m[t]=='D'?1:3))&3;
    }
}
