#include<stdio.h>
#include<stdlib.h>
int sx[200],sy[200];
int ax[100],ay[100];
int tt[100];
char tc[100];
int mx[4]={-1,0,1,0};
int my[4]={0,1,0,-1};
int main()
{
    int n,k,l,i;
    int len=1,d=1,cnt=0,end=0;
    scanf("%d",&n);
    scanf("%d",&k);
    for(i=0;i<k;i++) scanf("%d %d",&ax[i],&ay[i]);
    scanf("%d",&l);
    for(i=0;i<l;i++) scanf("%d %c",&tt[i],&tc[i]);
    sx[0]=1;
    sy[0]=1;
    while(end==0)
    {
        cnt++;
        for(i=len;i>0;i--)
        {
            sx[i]=sx[i-1];
            sy[i]=sy[i-1];
        }
        sx[0]=sx[0]+mx[d];
        sy[0]=sy[0]+my[d];
        if(sx[0]<=0||sy[0]<=0||sx[0]>n||sy[0]>n) end=1;
        for(i=1;i<=len;i++)
        {
            if(sx[i]==sx[0]&&sy[i]==sy[0]) end=1;
        }
        for(i=0;i<k;i++)
        {
            if(ax[i]==sx[0]&&ay[i]==sy[0])
            {
                len++;
                ax[i]=-5;
            }
        }
        for(i=0;i<l;i++)
        {
            if(tt[i]==cnt)
            {
                if(tc[i]=='D') d=(d+1)%4;
                else d=abs(d-1)%4;
            }
        }
    }
    printf("%d",cnt);
}
