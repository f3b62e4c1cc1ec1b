#include <stdio.h>
#define F(i,n) for(int i=0;i<(n);i++)
int n,k,l,a,b,d,t,h,e,x,y;
int g[105][105],X[11000],Y[11000];
int dx[]={0,1,0,-1},dy[]={1,0,-1,0};
char s[3],w[11000];
int main(){
    scanf("%d%d",&n,&k);
    F(i,k){
        scanf("%d%d",&a,&b);
        g[a][b]=1;
    }
    scanf("%d",&l);
    F(i,l){
        scanf("%d%s",&a,s);
        w[a]=*s=='D'?1:3;
    }
    g[0][0]=2;
    for(;;){
        t++;
        d=(d+w[t])&3;
        x+=dx[d],y+=dy[d];
        if(x<0||y<0||x>=n||y>=n||g[x][y]==2)break;
        if(!g[x][y])g[X[e]][Y[e]]=0,e++;
        g[x][y]=2;
        X[++h]=x,Y[h]=y;
    }
    printf("%d",t);
}
