package keras

import "github.com/inkling-nn/inkling/nn"

func (c *chain) pool(l layer, kind nn.Kind) error {
	size := l.pair([2]int{2, 2}, "pool_size")
	if size[0] < 1 || size[0] != size[1] {
		return l.refuse("pool_size")
	}
	w, err := c.windows(l, size, size, border{})
	if err != nil {
		return err
	}
	reach := func(axis int) int { return (w.count[axis]-1)*w.stride + size[axis] }
	switch {
	case reach(0) <= c.shape.Height && reach(1) <= c.shape.Width: // so there is no border
		return c.slide(nn.Layer{Kind: kind, Window: size[0]}, w.stride, l.channelsFirst())
	case kind == nn.Pool && size[0] == 2:
		return c.paddedMaxPool(w.stride, l.channelsFirst())
	}
	return c.errWindows(w)
}

func (c *chain) globalPool(l layer, kind nn.Kind) error {
	if !c.isImage(l.channelsFirst()) || c.shape.Height != c.shape.Width {
		return c.errShape()
	}
	side := c.shape.Height
	if err := c.slide(nn.Layer{Kind: kind, Window: side}, side, l.channelsFirst()); err != nil {
		return err
	}
	if l.value("keepdims") != true {
		c.dims = []int{c.shape.Channels}
	}
	return nil
}
