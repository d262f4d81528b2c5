import pytest

from ctxlab.authoring import glossary
from ctxlab.authoring.derive import derive_text


@pytest.mark.parametrize(
    ("taiwan", "mainland"),
    [
        ("請把這份文件存成檔案，放進資料夾。", "请把这份文档存成文件，放进文件夹。"),
        ("您的指令不是專案指示，也不是指令碼。", "你的命令不是项目指令，也不是脚本。"),
        ("恢復工作階段後，工作階段歷史還在。", "恢复会话后，会话历史还在。"),
        ("子代理透過代理伺服器向代理回報。", "子智能体通过代理服务器向智能体报告。"),
        ("子代理最後只交回報告。", "子智能体最后只交回报告。"),
        ("曲線上的排名建立在許多工作上。", "曲线上的排名建立在许多工作上。"),
        ("第 {turn} 回合的一則提示詞違反了這條規則。", "第 {turn} 轮的一条提示词违反了这条规则。"),
        ("這個資料夾的整個資料表", "这个文件夹的整个数据表"),
        ("大約 3 行程式碼，執行程式碼即可。", "大约 3 行代码，运行代码即可。"),
        ("分頁讀入遷移檔和遷移檔案。", "分页读入迁移文件和迁移文件。"),
        ("他說：「先按『繼續』。」", "他说：“先按‘继续’。”"),
        ("繁重工作造成的重工多花了三個回合。", "繁重工作造成的返工多花了三个轮次。"),
        ("函式會傳回合計，並回傳合併後的串列。", "函数会返回合计，并返回合并后的列表。"),
        ("壓縮檔案不等於壓縮上下文，壓縮檔不會遺失資訊。", "压缩文件不等于压缩上下文，压缩包不会丢失信息。"),
        ("執行儲存格，再儲存到儲存庫。", "运行单元格，再保存到仓库。"),
        ("核心指標是序列的品質。", "核心指标是序列的质量。"),
        ("預設的快取放在記憶體裡，看著很顯著。", "默认的缓存放在内存里，看着很显著。"),
        ("這個 hook 會擋下指令；webhook 不會。", "这个钩子会挡下命令；webhook 不会。"),
        ("掛鉤（hook）與 {hook}、`hook` 不同", "挂钩（hook）与 {hook}、`hook` 不同"),
        ("設定檔案與記錄檔案的大小", "设置文件与记录文件的大小"),
        ("文字檔案、日誌檔案和純文字檔", "文本文件、日志文件和纯文本文件"),
        ("檔案 {path} 有 {{window}} 個 token", "文件 {path} 有 {{window}} 个 token"),
        ("輸入 `/compact 保留檔案清單`", "输入 `/compact 保留文件清单`"),
        ('計算 `count("檔案")` 的檔案', '计算 `count("檔案")` 的文件'),
        (
            '檔案\n```python\nx = "檔案"\n```\n```text\n檔案\n```\n檔案',
            '文件\n```python\nx = "檔案"\n```\n```text\n文件\n```\n文件',
        ),
    ],
)
def test_hard_sentences(taiwan, mainland):
    assert derive_text(taiwan, "zh-Hans") == mainland


def test_every_pair_in_the_glossary_holds():
    taiwan = glossary.rows("zh-Hant")
    for concept, row in glossary.rows("zh-Hans").items():
        assert row.term in derive_text(f"。{taiwan[concept].term}。", "zh-Hans"), concept
