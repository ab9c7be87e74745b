"""All that the tour says, in English and in Chinese."""

import os

LANGUAGES = ("en", "zh")

PHRASES = {
    # In gdb.
    "stop": ("== {}, stop {} of {}{} ==", "== {}，第 {} 站，共 {} 站{} =="),
    "tick": (", tick {}", "，逻辑帧 {}"),
    "behind": ("The window still shows tick {}: it is painted at the end of a frame.",
               "窗口里还是逻辑帧 {}：画面要到这一帧的末尾才重绘。"),
    "page says": ("(the page says {})", "（课文里写的是 {}）"),
    "set": ("The tour has typed `set var {}` for you.", "已经替你输入了 `set var {}`。"),
    "predict": ("Predict before you go on: {}", "先猜一猜再继续：{}"),
    "next stop": ("`continue` goes to {}.", "输入 `continue` 前往 {}。"),
    "last stop": ("That was the last stop. Type `quit`, and try the exercise.",
                  "这是最后一站。输入 `quit` 退出，然后做练习。"),
    "missed": ("stop {} of {}, in {}, was not reached", "没有到达第 {} 站（{}，{}）"),
    "differs": ("stop {}: {} is {}, not {}", "第 {} 站：{} 是 {}，而不是 {}"),
    "unfinished": ("the game did not run to its end", "游戏没有运行到结束"),
    "all stops": ("all {} stops of {} are as the page says", "全部 {} 站都与 {} 所写的一致"),
    # On the command line.
    "no lesson": ("there is no lesson '{}'", "没有“{}”这一课"),
    "which lesson": ("which lesson?", "要上哪一课？"),
    "lessons": ("The lessons and assignments:", "课程和作业："),
    "no stops": ("{} is an assignment, with no stops. Read {}, and use --check or --hint.",
                 "{} 是作业，不用调试器。请阅读 {}，再使用 --check 或 --hint。"),
    "no experiment": ("only lessons {} have an experiment", "只有第 {} 课有小实验"),
    "hint": ("Hint {} of {}:", "提示 {}（共 {} 条）："),
    "more hints": ("For the next: ./run {} --hint {}", "下一条：./run {} --hint {} --lang zh"),
    "no hint": ("there are hints 1 to {}", "只有第 1 到第 {} 条提示"),
    "which stage": ("which stage? Give a number from 1 to 8.", "要打开哪个阶段？请给出 1 到 8 之间的数字。"),
    "no naive": ("this stage has naive versions 1 to {}", "这个阶段只有第 1 到第 {} 个朴素版本"),
    "misfit": ("you have changed the lines of {} that the naive version replaces. Make its change by hand, as the page "
               "shows, or put yours aside with `git stash`.",
               "朴素版本要替换 {} 里的几行，而你已经改过它们。请照课文手动修改，或者先用 `git stash` 收起你的改动。"),
    "no display": ("there is no display to open a window on", "没有可以打开窗口的显示器"),
    # Of an answer.
    "checking": ("Checking {}", "正在检查 {}"),
    "holds": ("  ok    ", "  通过    "),
    "fails": ("  FAIL  ", "  未通过  "),
    "failed claim": ("Fails: {}", "未通过：{}"),
    "not reached": ("  --    ", "  未检查  "),
    "compiler": ("The compiler says:", "编译器的信息："),
    "printed": ("Your code printed:", "你的代码输出了："),
    "at": ("It was at line {} of {}:", "位置在第 {} 行（{}）："),
    "solved": ("Solved.", "完成！"),
    "not solved": ("Not solved yet. For a hint: ./run {} --hint",
                   "还没有完成。需要提示请输入：./run {} --hint --lang zh"),
    "unbuilt": ("It does not compile. Mend the first error first: the others often follow from it.",
                "编译没有通过。请先改第一个错误，后面的往往是它引起的。"),
    "game unbuilt": ("another file of the game does not compile. Mend it, or undo it with `git restore FILE`.",
                     "游戏的另一个文件编译不过。请先改好它，或者用 `git restore 文件名` 撤销修改。"),
    "slow build": ("The compiler did not finish in {} s.", "编译器在 {} 秒内没有结束。"),
    "unreadable": ("It is not text in UTF-8, UTF-16 or GBK, or it is over {} KiB.",
                   "文件不是 UTF-8、UTF-16 或 GBK 编码的文本，或者超过了 {} KiB。"),
    "missing": ("There is no file named {}.", "找不到名为 {} 的文件。"),
    "untouched": ("The file is as it was handed out.", "文件和发下去时一样，没有改动。"),
    "other versions": ("Other versions, not marked: {}", "还有其他版本，没有批改：{}"),
    "copies": ("These hold several copies of one answer, and one of each is marked: {}. If such a folder is a group of "
               "students, mark it by itself.",
               "以下各项里同一道题有好几份，每道题只批改了一份：{}。如果它其实是一个班或一个小组，请单独批改它。"),
    "unopened": ("Unpack {}, which could not be read.", "无法读取 {}，请先解压。"),
    "no sandbox": ("nothing was marked, because students' code cannot be shut in here. That needs bubblewrap, and "
                   "a system that allows user namespaces, as Debian and WSL 2 do and most containers do not.\n{}",
                   "没有批改任何答案，因为在这里无法隔离学生的代码。隔离需要 bubblewrap，还需要系统允许用户命名空间："
                   "Debian 和 WSL 2 允许，多数容器不允许。\n{}"),
    "hang": ("It was still running after {} s. Look for a loop that never ends, or a wait for input.",
             "运行了 {} 秒还没有结束。请检查有没有死循环，或者在等待输入。"),
    "null": ("It crashed: it used a null pointer. In C# this is a NullReferenceException.",
             "程序崩溃：使用了空指针，相当于 C# 的 NullReferenceException。"),
    "dangling": ("It crashed: it used an object that had been destroyed. A pointer or a reference does not keep "
                 "its object alive. Nor does a lambda's [this] or [&], and a vector moves its items when it grows.",
                 "程序崩溃：使用了已经销毁的对象。指针、引用以及 lambda 的 [this] 和 [&] 都不会让对象继续存活；"
                 "vector 扩容时也会搬动它的元素。"),
    "double free": ("It crashed: it deleted an object twice, or one that `new` did not make.",
                    "程序崩溃：同一个对象被删除了两次，或者删除了不是 `new` 出来的对象。"),
    "bounds": ("It crashed: it reached past the end of an array or a container, or into an empty one.",
               "程序崩溃：下标越界，或者访问了空的容器。"),
    "recursion": ("It crashed: the stack overflowed. Look for a function that calls itself without end.",
                  "程序崩溃：栈溢出。请检查有没有无限递归。"),
    "memory": ("It was stopped for using too much memory. Look for a loop that keeps adding.",
               "程序占用内存过多，已被终止。请检查有没有不停添加元素的循环。"),
    "division": ("It crashed: it divided a whole number by zero.", "程序崩溃：整数除以了零。"),
    "exception": ("It threw an exception that nothing caught: {}", "抛出了没有被捕获的异常：{}"),
    "leak": ("It leaks: an object that `new` made was never deleted. C++ has no garbage collector.",
             "内存泄漏：`new` 出来的对象始终没有被删除。C++ 没有垃圾回收。"),
    "crash": ("It crashed.", "程序崩溃了。"),
    "exit": ("It ended the program before the check was over.", "检查还没做完，程序就被结束了。"),
}


def say(language: str, phrase: str, *values: object) -> str:
    return PHRASES[phrase][LANGUAGES.index(language)].format(*values)


def usual_language() -> str:
    """As the game chooses its own."""
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return "zh" if next(filter(None, settings), "").startswith("zh") else "en"
