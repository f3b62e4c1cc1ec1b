fun main() {
    val words = java.util.StringTokenizer(System.`in`.bufferedReader().readText())
    fun number() = words.nextToken().toInt()
    val n = number()
    val apples = List(number()) { number() to number() }.toMutableSet()
    val turns = List(number()) { number() to words.nextToken() }.toMap()

    val body = java.util.ArrayDeque<Pair<Int, Int>>()
    var head = 1 to 1
    var step = 0 to 1
    var second = 0
    while (head.first in 1..n && head.second in 1..n && head !in body) {
        if (!apples.remove(head)) body.pollFirst()
        body.addLast(head)
        when (turns[second++]) {
            "D" -> step = step.second to -step.first
            "L" -> step = -step.second to step.first
        }
        head = head.first + step.first to head.second + step.second
    }
    println(second)
}
