#include <stdio.h>
int n,k,l,i,a,b,t,d,p;
int m[103][103],w[103][103],X[101];
char C[101];
int dx[]={0,1,0,-1},dy[]={1,0,-1,0};
int main(){
    int x=1,y=1,u=1,v=1;
    scanf("%d%d",&n,&k);
    for(;k--;m[a][b]=2)scanf("%d%d",&a,&b);
    scanf("%d",&l);
    for(i=0;i<l;i++)scanf("%d %c",X+i,C+i);
    m[1][1]=1;
    while(++t){
        x+=dx[d];y+=dy[d];
        if(!x||!y||x>n||y>n||m[x][y]==1)break;
        if(!m[x][y]){
            // 꼬리 따라가기
            a=w[u][v];
            m[u][v]=0;
            u+=dx[a];v+=dy[a];
        }
        m[x][y]=1;
        w[x][y]=d;
        if(p<l&&X[p]==t)d=(d+(C[p++]=='L'?3:1))%4;
    }
    printf("%d",t);
}
