package words

import (
	"os"
	"testing"
)

func TestMessagesAreTranslatedLayerByLayer(t *testing.T) {
	must(0, Use(must(os.ReadFile("zh.json"))))
	defer func() { must(0, Use(nil)) }()
	for message, want := range map[string]string{
		`rate: "x" is not a number`:                                   `rate："x" 不是数`,
		"layers: layer 2 (dense 0): it needs from 1 to 8192 neurons":  "layers：第 2 层（dense 0）：神经元的数量应为 1 到 8192",
		"shard a: could not download a.bin (the server answered 404)": "分片 a：无法下载 a.bin（服务器返回了 404）",
		"the file is cut short: it has 1 of its 2 bytes":              "文件不完整：应有 2 字节，只有 1 字节",
		"100%s unknown": "100%s unknown",
	} {
		if got := Message(message); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNumbers(t *testing.T) {
	if got := Number("%.2f", -0.001) + " " + Number("%.2f", -1.5) + " " + Count(1234567); got != "0.00 −1.50 1,234,567" {
		t.Error(got)
	}
}
