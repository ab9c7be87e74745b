import { addPhrases } from "../common/words";

export const word = addPhrases({
  classTitle: ["Hit UFO: mark a class", "Hit UFO 批改作业"],
  markClass: ["Mark a class", "批改作业"],
  teachersPage: ["For the teacher", "教师指南"],
  dropHere: [
    "Drop the class here: your students' zips, or a folder with one zip or subfolder for each. Each is named after its student.",
    "把全班的作业拖到这里：可以是学生们的 zip，也可以是一个文件夹，里面每个学生一个 zip 或子文件夹，以学生的名字命名。",
  ],
  staysHere: [
    "Nothing is uploaded. Each answer is compiled and run on this computer, where it can reach nothing else.",
    "不会上传任何内容。每份答案都在这台电脑上编译和运行，而且接触不到其他任何东西。",
  ],
  chooseFolder: ["Choose a folder", "选择文件夹"],
  chooseZips: ["Choose zips", "选择 zip"],
  saveCsv: ["Save the marks as CSV", "把成绩保存为 CSV"],
  clearClass: ["Clear", "清空"],
  goOn: ["Go on", "继续"],
  whichTasks: ["Tasks to mark:", "要批改的题目："],
  marked: ["{} of {} marked", "已批改 {} 份，共 {} 份"],
  student: ["Student", "学生"],
  chooseMark: ["Choose a mark to read its claims and its code.", "点击一个成绩，查看各项检查和代码。"],
  leftOut: [
    "Left out, as no folder, no zip and no answer with a student's name: {}",
    "以下文件不是文件夹、zip 或带学生名字的答案，已跳过：{}",
  ],
  starMeans: [
    "* There is another version, or an archive that could not be read. Choose the mark to see which.",
    "* 表示还有其他版本，或者有无法读取的压缩包。点击该成绩可以查看。",
  ],
  statusOf_unopened: ["unread", "无法读取"],
  noStudents: [
    "There is no folder and no zip there. Give each student one, named after them.",
    "里面没有文件夹，也没有 zip。请给每个学生建一个，以学生的名字命名。",
  ],
  noPapers: ["No file there is named as an answer is: {}", "里面没有一个文件的名字像是答案：{}"],
  statusOf_waiting: ["waiting", "等待批改"],
  statusOf_passed: ["passed", "通过"],
  statusOf_failed: ["failed", "未通过"],
  statusOf_crashed: ["crashed", "崩溃"],
  statusOf_hung: ["hung", "卡死"],
  statusOf_unbuilt: ["unbuilt", "编译失败"],
  statusOf_missing: ["missing", "未交"],
});
