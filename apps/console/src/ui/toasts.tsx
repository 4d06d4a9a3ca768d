import { useEffect, useState } from 'react';

interface Toast {
  readonly message: string;
  readonly tone: 'good' | 'bad';
}

const shownMillis = { good: 4_000, bad: 12_000 };
let show: ((toast: Toast) => void) | undefined;

export function toast(message: string, tone: Toast['tone'] = 'good'): void {
  show?.({ message, tone });
}

export function Toasts() {
  const [shown, setShown] = useState<Toast>();
  useEffect(() => {
    show = setShown;
    const timer = shown && setTimeout(() => setShown(undefined), shownMillis[shown.tone]);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div className="toasts" role="status">
      {shown && (
        <p>
          <span className={`dot ${shown.tone}`} />
          {shown.message}
        </p>
      )}
    </div>
  );
}
