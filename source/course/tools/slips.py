"""A beginner's usual mistakes, in plain words. The patterns fit both g++ and Clang, and a page uses them too."""

import re

NAME = r"[‘']([^’'\n]+)[’']"

# Looked for in the first message of the compiler, and then the line at fault. The first that fits wins.
SLIPS = (
    (r"error: .*[；，（）：“”｛｝]|<U\+(?:FF..|201[89CD]|300.)>",
     "The line has Chinese punctuation. Type it again in ASCII.", "这一行有中文标点，请改成英文标点。"),
    (r"ignoring return value[\s\S]*Subscribe",
     "A Subscription that is not kept ends at once. Keep it in a member.",
     "没有保存下来的 Subscription 会立刻取消订阅，请把它存成成员。"),
    (r'"\s*\+\s*[mg]_\w+|adding .* to a string',
     'In C++, "text" + 1 moves a pointer. Write "text" + std::to_string(1).',
     '在 C++ 里，"文字" + 1 是在移动指针。请写成 "文字" + std::to_string(1)。'),
    (r"abstract class[\s\S]*?(?:pure virtual method '(\w+)'|pure within[\s\S]*?::(\w+)\()",
     "An interface asks for {}, and the class does not have it yet. Write it there, with the same parameters.",
     "接口要求有 {}，但这个类还没有实现它。请在类里写出它，参数要完全一样。"),
    (r"deleted .*unique_ptr|unique_ptr.*deleted",
     "A unique_ptr cannot be copied. Borrow it with &, or hand it over with std::move.",
     "unique_ptr 不能复制。请用 & 借用它，或者用 std::move 把它交出去。"),
    (r"(?:inaccessible|private) base|(?:cannot convert|no viable conversion from) [‘']unique_ptr<",
     "The class does not count as its base. Write `class A : public B`: without `public`, that is a secret.",
     "这个类不能当作它的基类来用。请写 `class A : public B`：不写 `public`，继承关系就是私有的。"),
    (r"error: expected (?:[‘'],[’'] or )?[‘'];[’']",
     "A semicolon is missing, here or at the end of the line above. A class needs one after its } too.",
     "少了分号，可能在这一行，也可能在上一行的末尾。类的 } 后面也要有分号。"),
    (r"error: expected [‘']:[’'][\s\S]*\b(?:public|private)\b",
     "In C++, `public:` and `private:` stand on a line of their own, and hold for all that follows.",
     "在 C++ 里，`public:` 和 `private:` 单独写一行，对后面的所有成员生效。"),
    (r"error: (?:expected [‘']\}|(?:a )?function.definition is not allowed|extraneous closing brace)",
     "The braces do not pair up. Look for a { with no }, or a } too many, here or further up.",
     "花括号没有配对。请在这里或更上面找一找：有没有少了或多了一个 }。"),
    (r"error: .*[‘'](?:null|var|foreach|List|Console|Debug|Mathf?)[’']",
     "That is C#. Here null is nullptr, var is auto, foreach is for (a : b), List is std::vector, Debug.Log is "
     "std::cout <<, and Math.Abs is std::abs.",
     "这是 C# 的写法。在 C++ 里，null 是 nullptr，var 是 auto，foreach 是 for (a : b)，List 是 std::vector，"
     "Debug.Log 是 std::cout <<，Math.Abs 是 std::abs。"),
    (r"error: .*(?:did you mean|you meant) to use [‘']->",
     "That is a pointer, so reach its members with ->, and not with a dot.", "这是指针，访问成员要用 ->，不能用点。"),
    (r"error: .*(?:is not a pointer|has non-pointer type)",
     "That is no pointer, so reach its members with a dot, and not with ->.", "这不是指针，访问成员要用点，不能用 ->。"),
    (r"error: no member named '(\w+)' in namespace 'std::ranges'",
     "A browser's library has no std::ranges::{}. Leave out ranges::, and pass begin() and end().",
     "浏览器里的标准库没有 std::ranges::{}。请去掉 ranges::，改为传入 begin() 和 end()。"),
    (rf"error: .*no member named {NAME}",
     "It has no member {}. Check the spelling and the capitals, or add that member to its class.",
     "它没有 {} 这个成员。请检查拼写和大小写，或者给它的类加上这个成员。"),
    (rf"error: (?:{NAME} (?:was not declared|does not name a type)|"
     rf"(?:use of undeclared identifier|unknown type name|no template named) {NAME})",
     "The name {} is not known here. Check its spelling, that it is declared further up, and whether it needs std::.",
     "这里不认识 {} 这个名字。请检查拼写，看它是否在前面声明过，以及是否要加 std::。"),
    (r"error: .*(?:is private within|is a private member)",
     "That member is private. Move it under `public:`, or give its class a function that does the work.",
     "这个成员是私有的。请把它移到 `public:` 下面，或者给它的类加一个函数来做这件事。"),
    (r"error: .*(?:discards qualifiers|read-only|not marked const|const-qualified|const member function)",
     "That is const, and may only be read. Change it in the class that owns it, or remove the const.",
     "它是 const，只能读取。请在拥有它的类里修改它，或者去掉 const。"),
    (r"error: .*marked [‘']override[’']",
     "The base class has no virtual function like this one. The name, the parameters and any const must all match.",
     "基类里没有这样的虚函数。名字、参数和 const 都必须完全一致。"),
    (r"error: .*(?:not captured|cannot be implicitly captured)",
     "A lambda sees only what its [ ] names. Add the variable there, or `this` for a member.",
     "lambda 只能用 [ ] 里列出的东西。请把这个变量加进去；如果是成员，就加 `this`。"),
    (r"error: .*(?:no return statement|does not return a value|control reaches end)",
     "The function promises a result. Every way through it must end in a `return`.",
     "这个函数声明了返回值，所以每一条执行路径都必须以 `return` 结束。"),
    (r"error: .*conversion from [‘'][\w:]+ ?\*[’'] to",
     "`new` gives a pointer, and is seldom needed. `Foo foo;` makes an object.",
     "`new` 得到的是指针，而且很少需要用它。写 `Foo foo;` 就创建了对象。"),
    (r"error: (?:no matching|too (?:few|many) arguments)",
     "The arguments do not fit the function. Compare their number and their types with its declaration.",
     "实参和函数对不上。请对照函数的声明，检查个数和类型。"),
    (r"undefined (?:reference to `|symbol: )(.*?)'?(?:\n|$)",
     "{} is declared and used, but its body is written nowhere.", "{} 声明了，也用到了，但是没有写出函数体。"),
)


def slip_in(report: str, language: str) -> str:
    for pattern, english, chinese in SLIPS:
        if found := re.search(pattern, report):
            return (chinese if language == "zh" else english).replace("{}", next(filter(None, found.groups()), ""))
    return ""
