#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <sys/stat.h>
#include <sys/mman.h>

int g[102][102], T[10300], qr[10300], qc[10300];

int main() {
	struct stat st;
	fstat(0, &st);
	char* p = (char*)mmap(0, st.st_size + 1, PROT_READ, MAP_SHARED, 0, 0);
	if (p == MAP_FAILED) {
		p = (char*)calloc(1 << 16, 1);
		fread(p, 1, 65535, stdin);
	}
	auto ReadInt = [&]() { return (int)strtol(p, &p, 10); };
	int n = ReadInt();
	for (int k = ReadInt(); k--;) { int r = ReadInt(), c = ReadInt(); g[r][c] = 2; }
	for (int l = ReadInt(); l--;) {
		int x = ReadInt();
		while (*p == ' ') p++;
		T[x] = *p++ == 'D' ? 1 : 3;
	}
	int r = 1, c = 1, d = 0, t = 0, f = 0;
	g[1][1] = qr[0] = qc[0] = 1;
	while (++t) {
		d & 1 ? r += 2 - d : c += 1 - d;
		if (unsigned(r - 1) >= n || unsigned(c - 1) >= n || g[r][c] == 1) break;
		if (!g[r][c]) g[qr[f]][qc[f]] = 0, f++;
		g[qr[t] = r][qc[t] = c] = 1;
		d = d + T[t] & 3;
	}
	printf("%d", t);
}
