package browser

import (
	"context"
	"errors"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// worldKey is the context key of the script context in which Eval runs.
type worldKey struct{}

func inWorld(ctx context.Context) func(*runtime.EvaluateParams) {
	return func(p *runtime.EvaluateParams) { p.ContextID, _ = ctx.Value(worldKey{}).(runtime.ExecutionContextID) }
}

// Frame returns a context in which [Eval] runs inside an iframe, until that reloads.
// A frame from another site has a process of its own, and remote reports that. In
// any other, scripts see the frame's document but not its globals.
func Frame(ctx context.Context, iframe string) (inner context.Context, remote bool, err error) {
	params := runtime.EvaluateParams{Expression: iframe}
	inWorld(ctx)(&params)
	element, err := chromedp.Call(ctx, runtime.Evaluate, params)
	if err != nil || element.Result.ObjectID == "" {
		return nil, false, errors.Join(errors.New("there is no "+iframe), err)
	}
	described, err := chromedp.Call(ctx, dom.DescribeNode, dom.DescribeNodeParams{ObjectID: element.Result.ObjectID})
	if err != nil {
		return nil, false, err
	}
	release := runtime.ReleaseObjectParams{ObjectID: element.Result.ObjectID} // so that the element can be collected
	if _, err := chromedp.Call(ctx, runtime.ReleaseObject, release); err != nil {
		return nil, false, err
	}
	id := described.Node.FrameID
	if world, err := chromedp.Call(ctx, page.CreateIsolatedWorld, page.CreateIsolatedWorldParams{FrameID: id}); err == nil {
		return context.WithValue(ctx, worldKey{}, world.ExecutionContextID), false, nil
	}
	inner, cancel := chromedp.NewContext(context.WithValue(ctx, worldKey{}, nil), chromedp.WithTargetID(target.ID(id)), chromedp.WithDetachOnCancel())
	context.AfterFunc(ctx, cancel)
	return inner, true, chromedp.Do(inner)
}
