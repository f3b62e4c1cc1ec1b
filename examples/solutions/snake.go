package main

import "fmt"

type cell struct{ row, col int }

func main() {
	var n, count int
	apples, turns := map[cell]bool{}, map[int]string{}
	for fmt.Scan(&n, &count); count > 0; count-- {
		var apple cell
		fmt.Scan(&apple.row, &apple.col)
		apples[apple] = true
	}
	for fmt.Scan(&count); count > 0; count-- {
		var x int
		var letter string
		fmt.Scan(&x, &letter)
		turns[x] = letter
	}

	head, step, second := cell{1, 1}, cell{0, 1}, 0
	body, taken := []cell{}, map[cell]bool{}
	for head.row >= 1 && head.row <= n && head.col >= 1 && head.col <= n && !taken[head] {
		if !apples[head] && second > 0 {
			delete(taken, body[0])
			body = body[1:]
		}
		delete(apples, head)
		body, taken[head] = append(body, head), true
		switch turns[second] {
		case "D":
			step = cell{step.col, -step.row}
		case "L":
			step = cell{-step.col, step.row}
		}
		head, second = cell{head.row + step.row, head.col + step.col}, second+1
	}
	fmt.Println(second)
}
