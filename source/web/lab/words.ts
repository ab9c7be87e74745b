// The words that the course's page and the class's share.
import { addPhrases } from "../common/words";

export const labWord = addPhrases({
  fetchingCompiler: ["Fetching the compiler, once: {} of {} MB", "正在下载编译器（只需一次）：{} / {} MB"],
  preparingCompiler: ["Preparing the compiler, once…", "正在准备编译器（只需一次）……"],
  courseNeedsServer: [
    "This page needs a web server. The same lessons are in the folder docs.",
    "此页面需要通过网站访问。同样的课文也在 docs 文件夹里。",
  ],
  frameHangs: [
    "One frame took more than {} s. Look for a loop that never ends.",
    "有一帧超过 {} 秒还没有结束。请检查有没有死循环。",
  ],
  noAnswer: ["no answer", "没有响应"],
  tryAgain: ["Try again", "重试"],
});
