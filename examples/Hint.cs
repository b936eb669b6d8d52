// Asks for a hint. In Unity, put floodit_c.dll or libfloodit_c.so in Assets/Plugins, keep the class
// Floodit, and read the reply with JsonUtility. With Mono: mcs Hint.cs && mono Hint.exe
using System;
using System.Runtime.InteropServices;
using System.Text;

public static class Floodit {
  [DllImport("floodit_c", CallingConvention = CallingConvention.Cdecl)]
  static extern IntPtr floodit_call(byte[] name, byte[] request);

  [DllImport("floodit_c", CallingConvention = CallingConvention.Cdecl)]
  static extern void floodit_free(IntPtr reply);

  // It waits for the answer, so a game calls it inside Task.Run.
  public static string Call(string name, string request) {
    // As a string, the reply would be freed by the wrong allocator.
    IntPtr reply = floodit_call(Utf8(name), Utf8(request));
    try {
      return Marshal.PtrToStringUTF8(reply);
    } finally {
      floodit_free(reply);
    }
  }

  static byte[] Utf8(string text) => Encoding.UTF8.GetBytes(text + "\0");
}

static class Example {
  static void Main() {
    string board = @"[[""rot"", ""grün"", ""blau""], [""grün"", ""grün"", ""blau""]]";
    string reply = Floodit.Call("hint", $@"{{""board"": {board}, ""time_limit"": 0.5}}");
    Console.WriteLine(reply);  // {"best":"grün","length":2,"lower_bound":2,"optimal":true,...
  }
}
